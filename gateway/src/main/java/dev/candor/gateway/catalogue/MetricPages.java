package dev.candor.gateway.catalogue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Metric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The catalogue's metrics. */
public final class MetricPages {
    public record MetricList(List<Summary> metrics) {}

    /** A {@code timed} metric can be asked for a period, and by a grain of time. */
    public record Summary(
            String name,
            String label,
            @Nullable String unit,
            @Nullable String owner,
            @Nullable String whenToUse,
            boolean timed,
            List<String> dimensions) {}

    /**
     * One metric in full.
     *
     * @param grain what one row of its calculation stands for, in words
     * @param warnings by dimension
     */
    public record Details(
            @JsonUnwrapped Summary summary,
            List<String> synonyms,
            @Nullable String expression,
            @Nullable String filter,
            @Nullable String table,
            String grain,
            List<String> timeColumns,
            @Nullable String whenNotToUse,
            Map<String, String> warnings) {}

    private final Shelf shelf;

    MetricPages(Shelf shelf) {
        this.shelf = shelf;
    }

    public Page<MetricList> all(@Nullable String contains) {
        return shelf.page(new MetricList(shelf.visibleMetrics().stream()
                .filter(metric -> Shelf.holds(contains, names(metric)))
                .map(this::summary)
                .toList()));
    }

    public Page<Details> describe(String name) {
        Metric metric = shelf.metric(name);
        Map<String, String> warnings = new LinkedHashMap<>(metric.warnings());
        warnings.values().removeIf(warning -> !shelf.isClear(warning));
        return shelf.page(new Details(
                summary(metric),
                shelf.prose(metric.synonyms(), metric.table()),
                shelf.prose(metric.expr(), metric.table()),
                shelf.prose(metric.filter(), metric.table()),
                metric.table(),
                grain(metric),
                shelf.rulebook().metrics().timeColumns(metric.name()).stream()
                        .filter(shelf.access()::sees)
                        .map(ColumnRef::toString)
                        .toList(),
                shelf.prose(metric.whenNotToUse(), metric.table()),
                warnings));
    }

    private Stream<@Nullable String> names(Metric metric) {
        return Stream.concat(
                Stream.of(metric.name(), metric.label()), shelf.prose(metric.synonyms(), metric.table()).stream());
    }

    private Summary summary(Metric metric) {
        return new Summary(
                metric.name(),
                metric.label(),
                metric.unit(),
                metric.owner(),
                shelf.prose(metric.whenToUse(), metric.table()),
                shelf.rulebook().metrics().timed(metric.name()),
                metric.dimensions());
    }

    private static String grain(Metric metric) {
        String rows = metric.table() == null
                ? "A formula over other metrics, each aggregated at its own grain."
                : "Aggregates the rows of " + metric.table() + ".";
        if (metric.cumulative() != null) {
            return rows + " It is a running total, so its periods do not add up.";
        }
        return metric.level() == null
                ? rows
                : rows + " It is read at the end of each period, and never summed over time.";
    }
}
