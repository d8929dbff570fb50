package dev.candor.planner.resolve.query;

import dev.candor.message.MetricQuery.Filter;
import dev.candor.planner.resolve.grammar.Node;
import java.util.List;
import java.util.stream.Stream;

/** What a follow-up's values do to the filters of the earlier question. */
final class EarlierFilters {
    private final Draft draft;
    private final List<Filter> earlier;

    EarlierFilters(Draft draft) {
        this.draft = draft;
        this.earlier = draft.filters.stream()
                .filter(filter -> filter.dimension() != null)
                .toList();
    }

    /** After "in Brazil", "excluding Brazil" asks for the rest. */
    void makeWayForLeavingOut(String dimension, List<Object> values) {
        on(dimension, "in")
                .filter(filter -> values.containsAll(filter.values()))
                .forEach(draft.filters::remove);
    }

    /** Drops the earlier filters on the dimension, and gives the values to keep: "Canada too" keeps the earlier ones. */
    List<Object> makeWayForKeeping(Node list, String dimension, List<Object> values) {
        if (list.has("bare_values")
                && on(dimension, "not_in").anyMatch(filter -> !filter.values().containsAll(values))) {
            draft.doubt(list, "It is not clear whether that is left out too.");
        }
        if (Catalog.place(dimension) && !draft.root().has("@narrowing") && keepsOtherPlace(dimension)) {
            draft.doubt(list, "It is not clear whether that is within the earlier question's place, or instead of it.");
        }
        draft.filters.removeIf(filter -> dimension.equals(filter.dimension()));
        Stream<Object> before = draft.root().has("@besides")
                ? on(dimension, "in").flatMap(filter -> filter.values().stream())
                : Stream.empty();
        return Stream.concat(before, values.stream()).distinct().toList();
    }

    private boolean keepsOtherPlace(String dimension) {
        return earlier.stream()
                .filter(filter -> "in".equals(filter.op()) && draft.filters.contains(filter))
                .map(Filter::dimension)
                .anyMatch(other -> other != null && !other.equals(dimension) && Catalog.place(other));
    }

    private Stream<Filter> on(String dimension, String operator) {
        return earlier.stream().filter(filter -> dimension.equals(filter.dimension()) && operator.equals(filter.op()));
    }
}
