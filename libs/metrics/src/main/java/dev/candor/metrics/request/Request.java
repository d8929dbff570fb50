package dev.candor.metrics.request;

import dev.candor.contract.Dimension;
import dev.candor.contract.Grain;
import dev.candor.metrics.definition.Definition;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A metric query that has passed validation: its names are the contract's, and its values have their types.
 *
 * @param order what the caller asked for, else the default; it does not yet break ties
 */
public record Request(
        List<Definition> metrics,
        List<Dimension> dimensions,
        @Nullable Grain grain,
        List<RowFilter> rowFilters,
        List<ResultFilter> resultFilters,
        DayRange period,
        @Nullable Compare compare,
        List<Sort> order,
        @Nullable Integer limit) {
    public static final String PERIOD = "period";
    static final String PREVIOUS = "_previous";
    static final String CHANGE = "_change";

    /** Values are strings, decimals, booleans or dates, as the dimension's column is. */
    public record RowFilter(Dimension dimension, Comparison comparison, List<Object> values) {}

    public record ResultFilter(Definition metric, Comparison comparison, List<BigDecimal> values) {}

    public enum Compare {
        PREVIOUS_PERIOD,
        PREVIOUS_YEAR
    }

    /** An ordering by the result's column at that place, from 0. */
    public record Sort(int column, boolean descending) {}

    /** The metrics that it shows or filters by. */
    public List<Definition> metricsRead() {
        Map<String, Definition> byName = new LinkedHashMap<>();
        metrics.forEach(metric -> byName.put(metric.name(), metric));
        resultFilters.forEach(filter -> byName.put(filter.metric().name(), filter.metric()));
        return List.copyOf(byName.values());
    }

    /** The dimensions that it groups or filters by. */
    public List<Dimension> dimensionsRead() {
        return Stream.concat(dimensions.stream(), rowFilters.stream().map(RowFilter::dimension))
                .distinct()
                .toList();
    }

    /** How many of the result's columns name a row's group. */
    public int keys() {
        return dimensions.size() + (grain == null ? 0 : 1);
    }

    public List<String> columnNames() {
        List<String> names = new ArrayList<>();
        if (grain != null) {
            names.add(PERIOD);
        }
        dimensions.forEach(dimension -> names.add(dimension.name()));
        for (Definition metric : metrics) {
            names.add(metric.name());
            if (compare != null) {
                names.addAll(List.of(metric.name() + PREVIOUS, metric.name() + CHANGE));
            }
        }
        return names;
    }

    Request orderedBy(List<Sort> sorts) {
        return new Request(metrics, dimensions, grain, rowFilters, resultFilters, period, compare, sorts, limit);
    }
}
