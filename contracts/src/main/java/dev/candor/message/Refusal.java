package dev.candor.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A governance decision not to answer.
 *
 * @param missing what was asked for that the contract lacks
 * @param didYouMean what can be asked instead
 * @param readings the choices, when the question is ambiguous
 * @param owner who to talk to about the data
 * @param violations the exact mistakes in a query
 * @param subjects the contract's tables and columns that it is about
 */
public record Refusal(
        Reason reason,
        String message,
        List<String> missing,
        List<String> didYouMean,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Reading> readings,
        @Nullable String owner,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Violation> violations,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> subjects) {

    /** A refusal that is about whatever its violations of the same reason are about. */
    public Refusal(
            Reason reason,
            String message,
            List<String> missing,
            List<String> didYouMean,
            List<Reading> readings,
            @Nullable String owner,
            List<Violation> violations) {
        this(reason, message, missing, didYouMean, readings, owner, violations, subjectsOf(reason, violations));
    }

    public enum Reason {
        PII,
        UNCERTIFIED,
        INSUFFICIENT_CONTEXT,
        OUT_OF_SCOPE,
        AMBIGUOUS,
        NOT_READ_ONLY,
        FORBIDDEN,
        UNVERIFIED,
        TOO_EXPENSIVE
    }

    /** One meaning of an ambiguous question, with the metric query that asks for it where there is one. */
    public record Reading(String label, @Nullable MetricQuery metricQuery) {}

    public static Refusal of(Reason reason, String message) {
        return new Refusal(reason, message, List.of(), List.of(), List.of(), null, List.of());
    }

    /** Refuses for the gravest of a query's violations, and lists them all. */
    public static Refusal of(List<Violation> violations) {
        Violation gravest = Collections.min(violations, Comparator.comparing(Violation::code));
        return new Refusal(
                gravest.code().reason(),
                gravest.message(),
                List.of(),
                gravest.didYouMean(),
                List.of(),
                null,
                violations);
    }

    private static List<String> subjectsOf(Reason reason, List<Violation> violations) {
        return violations.stream()
                .filter(violation -> violation.code().reason() == reason)
                .map(Violation::subject)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
