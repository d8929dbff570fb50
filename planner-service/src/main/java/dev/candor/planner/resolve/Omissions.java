package dev.candor.planner.resolve;

import dev.candor.message.MetricQuery;
import dev.candor.message.MetricQuery.Filter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares a model's metric query with the parts of the question that the rules could read. */
final class Omissions {
    private Omissions() {}

    /** Asks only whether each part is there. Words that the rules could not place may have changed its meaning. */
    static boolean any(MetricQuery read, MetricQuery chosen) {
        return lacks(read.time(), chosen.time())
                || lacks(read.grain(), chosen.grain())
                || lacks(read.compare(), chosen.compare())
                || lacks(read.limit(), chosen.limit())
                || !chosen.dimensions().containsAll(read.dimensions())
                || read.filters().stream().anyMatch(filter -> !filtersTheSame(filter, chosen));
    }

    private static boolean lacks(@Nullable Object read, @Nullable Object chosen) {
        return read != null && chosen == null;
    }

    private static boolean filtersTheSame(Filter read, MetricQuery chosen) {
        return chosen.filters().stream()
                .anyMatch(filter -> Objects.equals(filter.dimension(), read.dimension())
                        && Objects.equals(filter.metric(), read.metric()));
    }
}
