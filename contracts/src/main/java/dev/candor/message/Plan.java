package dev.candor.message;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a run is to be answered.
 *
 * @param tables those that a generated query should need
 * @param assumptions how open wording was read
 */
public record Plan(
        Basis basis,
        @Nullable MetricQuery metricQuery,
        @Nullable Verified verified,
        List<String> tables,
        List<String> assumptions) {

    /** A verified query, named by its first question, which unlike its position survives an edit of the contract. */
    public record Verified(String question, Map<String, Object> params) {}

    public static Plan metric(MetricQuery query, List<String> assumptions) {
        return new Plan(Basis.METRIC, query, null, List.of(), assumptions);
    }

    public static Plan verified(String question, Map<String, Object> params) {
        return new Plan(Basis.VERIFIED_QUERY, null, new Verified(question, params), List.of(), List.of());
    }

    public static Plan generated(List<String> tables) {
        return new Plan(Basis.GENERATED_SQL, null, null, tables, List.of());
    }

    public static Plan callerSql() {
        return new Plan(Basis.CALLER_SQL, null, null, List.of(), List.of());
    }
}
