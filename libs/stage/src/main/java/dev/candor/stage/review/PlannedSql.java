package dev.candor.stage.review;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.VerifiedQuery;
import dev.candor.message.Failure;
import dev.candor.message.MetricQuery;
import dev.candor.message.Plan;
import dev.candor.message.Question;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.metrics.CompiledQuery;
import dev.candor.metrics.Metrics;
import dev.candor.stage.RunFault;
import dev.candor.stage.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The SQL of a plan that needs no model. The author derives it, and the answerer again from its own contract. */
public sealed interface PlannedSql {

    /** {@code compiled} is there for a metric query. */
    record Derived(Sql sql, @Nullable CompiledQuery compiled) implements PlannedSql {}

    /** The plan does not fit this version of the contract. */
    record Unfit(List<Violation> violations) implements PlannedSql {}

    static PlannedSql of(Turn turn) {
        Plan plan = turn.run().chosenPlan();
        Question question = turn.run().question();
        return switch (plan.basis()) {
            case METRIC -> compile(turn, requireNonNull(plan.metricQuery()));
            case VERIFIED_QUERY ->
                new Derived(
                        turn.rulebook()
                                .guard()
                                .bindNamed(
                                        verifiedQuery(turn).sql(),
                                        requireNonNull(plan.verified()).params()),
                        null);
            case CALLER_SQL -> new Derived(new Sql(requireNonNull(question.sql()), question.params()), null);
            case GENERATED_SQL -> throw new IllegalArgumentException("Only a model can write this plan's SQL.");
        };
    }

    /** Throws {@link RunFault} when an edit has taken the planned query out of the contract. */
    static VerifiedQuery verifiedQuery(Turn turn) {
        Plan.Verified planned = requireNonNull(turn.run().chosenPlan().verified());
        return turn.contract().verifiedQueries().stream()
                .filter(query -> query.questions().contains(planned.question()))
                .findFirst()
                .orElseThrow(() -> new RunFault(
                        Failure.Reason.CONTRACT_UNAVAILABLE,
                        "The contract changed during the run, and no longer has this verified query. Ask again."));
    }

    private static PlannedSql compile(Turn turn, MetricQuery query) {
        Metrics metrics = turn.rulebook().metrics();
        List<Violation> violations = metrics.validate(turn.access(), query);
        if (!violations.isEmpty()) {
            return new Unfit(violations);
        }
        CompiledQuery compiled =
                metrics.compile(turn.access(), query, turn.run().asOf());
        return new Derived(compiled.sql(), compiled);
    }
}
