package dev.candor.metrics.definition;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A metric that is ready to be compiled.
 *
 * @param tables the tables whose rows it aggregates
 * @param columns every column that it reads, join keys included
 * @param cuts how it reaches each of its dimensions, by name
 */
public record Definition(
        Metric metric, Formula formula, Set<String> tables, Set<ColumnRef> columns, Map<String, Cut> cuts) {

    /**
     * One dimension of the metric.
     *
     * @param routes the way to the dimension, from each of the metric's tables
     * @param columns what cutting by it reads
     * @param warnings what the contract says about this cut, on the metric or on one that it is made of
     */
    public record Cut(Map<String, Route> routes, Set<ColumnRef> columns, List<String> warnings) {
        public boolean bridged() {
            return routes.values().stream().anyMatch(Route::bridged);
        }

        boolean visibleTo(Access access) {
            return columns.stream().allMatch(access::sees);
        }
    }

    public String name() {
        return metric.name();
    }

    /** A metric that only restates another, as a running total does, is in that one's unit. */
    public @Nullable String unit() {
        if (metric.unit() == null && formula instanceof Formula.Reading reading) {
            return reading.measure().metric().unit();
        }
        return metric.unit();
    }

    public Cut cut(Dimension dimension) {
        return requireNonNull(cuts.get(dimension.name()));
    }

    /** Whether it can be asked for a period. */
    public boolean timed() {
        return formula.readings().stream().allMatch(reading -> reading.measure().time() != null);
    }

    public List<ColumnRef> timeColumns() {
        return formula.readings().stream()
                .flatMap(reading -> Stream.ofNullable(reading.measure().time()))
                .distinct()
                .toList();
    }

    public boolean visibleTo(Access access) {
        return tables.stream().allMatch(table -> access.sees(access.contract().table(table)))
                && columns.stream().allMatch(access::sees);
    }

    /** The metric with the dimensions that it has for the caller, inherited ones included, and their warnings. */
    public Metric shownTo(Access access) {
        List<String> dimensions = dimensions(access);
        Map<String, String> warnings = new LinkedHashMap<>(metric.warnings());
        warnings.keySet().retainAll(dimensions);
        return new Metric(
                metric.name(),
                metric.label(),
                metric.synonyms(),
                metric.owner(),
                metric.table(),
                metric.expr(),
                metric.filter(),
                unit(),
                metric.time(),
                metric.via(),
                dimensions,
                metric.level(),
                metric.cumulative(),
                metric.whenToUse(),
                metric.whenNotToUse(),
                warnings,
                metric.lineage());
    }

    /** The names of the dimensions that the caller may know it has. */
    public List<String> dimensions(Access access) {
        return cuts.entrySet().stream()
                .filter(cut -> cut.getValue().visibleTo(access))
                .map(Map.Entry::getKey)
                .toList();
    }
}
