package dev.candor.gateway.catalogue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a metric or a table comes from, and what is built on it. */
public final class LineagePages {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_]+");

    /**
     * The lineage of {@code name}.
     *
     * @param upstream what the contract declares of the subject itself, furthest first
     * @param builtFrom the metrics in its formula
     * @param usedBy the metrics that read it
     */
    public record Lineage(
            String name, List<String> upstream, List<String> builtFrom, List<Source> sources, List<String> usedBy) {}

    public record Source(@JsonUnwrapped TablePages.Summary table, List<String> columns, List<String> upstream) {}

    private final Shelf shelf;

    LineagePages(Shelf shelf) {
        this.shelf = shelf;
    }

    public Page<Lineage> ofMetric(String name) {
        Metric metric = shelf.metric(name);
        Set<String> terms = terms(metric);
        return shelf.page(new Lineage(
                metric.name(),
                shelf.prose(metric.lineage(), metric.table()),
                metricsThat(other -> terms.contains(other.name())),
                tablesRead(metric).stream()
                        .map(table -> source(metric, shelf.table(table)))
                        .toList(),
                metricsThat(other -> terms(other).contains(metric.name()))));
    }

    public Page<Lineage> ofTable(String name) {
        Table table = shelf.table(name);
        return shelf.page(new Lineage(
                table.name(),
                shelf.prose(table.lineage(), table.name()),
                List.of(),
                List.of(),
                metricsThat(metric -> tablesRead(metric).contains(table.name()))));
    }

    private Source source(Metric metric, Table table) {
        List<String> columns = columnsRead(metric)
                .filter(column -> column.table().equals(table.name()))
                .map(ColumnRef::column)
                .sorted()
                .toList();
        return new Source(shelf.tables().summary(table), columns, shelf.prose(table.lineage(), table.name()));
    }

    private Set<String> tablesRead(Metric metric) {
        return Stream.concat(
                        Stream.ofNullable(metric.table()), columnsRead(metric).map(ColumnRef::table))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private Stream<ColumnRef> columnsRead(Metric metric) {
        return shelf.rulebook().metrics().columns(metric.name()).stream().filter(shelf.access()::sees);
    }

    private List<String> metricsThat(Predicate<Metric> test) {
        return shelf.visibleMetrics().stream().filter(test).map(Metric::name).toList();
    }

    private static Set<String> terms(Metric metric) {
        return metric.table() == null
                ? BETWEEN_NAMES.splitAsStream(metric.expr()).collect(Collectors.toSet())
                : Set.of();
    }
}
