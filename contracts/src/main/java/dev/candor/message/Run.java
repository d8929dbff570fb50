package dev.candor.message;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The baton: all that is known about a run, passed from stage to stage.
 *
 * @param warnings what the answer must tell the asker about the question itself
 * @param plan absent until the planner has chosen
 */
public record Run(
        String id,
        Route route,
        Caller caller,
        Question question,
        String contract,
        LocalDate asOf,
        Instant askedAt,
        List<String> warnings,
        @Nullable Plan plan,
        List<Draft> drafts) {

    /** The plan of a run that has left the planner. */
    public Plan chosenPlan() {
        return requireNonNull(plan, "the run has no plan");
    }

    public Run withPlan(Plan chosen) {
        return new Run(id, route, caller, question, contract, asOf, askedAt, warnings, chosen, drafts);
    }

    public Run withDrafts(List<Draft> written) {
        return new Run(id, route, caller, question, contract, asOf, askedAt, warnings, plan, written);
    }
}
