package dev.candor.planner.resolve;

import dev.candor.message.MetricQuery;
import dev.candor.message.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What rules alone make of a question in words. */
public sealed interface Resolution {
    /** The contract's verified query at {@code index}. Parameters are strings, numbers and booleans. */
    record Verified(int index, Map<String, Object> params) implements Resolution {}

    /** A valid metric query. Its assumptions say how each open phrase was read. */
    record Measured(MetricQuery query, List<String> assumptions) implements Resolution {}

    /** The question was understood and cannot be answered, so a model would add nothing. */
    record Refused(Refusal refusal) implements Resolution {}

    /**
     * Some words are unaccounted for. A model may try; with none, the run ends in {@code withoutModel}.
     *
     * @param partial each way to read the other words
     */
    record Unplaced(List<String> words, List<MetricQuery> partial, Supplier<Refusal> refusal) implements Resolution {
        /** Worked out only when it is wanted, since its suggestions cost more than the reading did. */
        public Refusal withoutModel() {
            return refusal.get();
        }

        /** Whether the query drops a period, filter, breakdown or ranking that the question has on every reading. */
        public boolean isCutShortBy(MetricQuery query) {
            return !partial.isEmpty() && partial.stream().allMatch(read -> Omissions.any(read, query));
        }
    }
}
