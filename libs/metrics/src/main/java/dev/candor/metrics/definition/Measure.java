package dev.candor.metrics.definition;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Metric;
import dev.candor.guard.Fragment;
import dev.candor.guard.Guard;
import dev.candor.message.Violation;
import dev.candor.text.Suggestions;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A metric that aggregates the rows of one table, with its SQL checked and its joins found. */
public final class Measure {
    private final Metric metric;
    private final String table;
    private final Aggregate aggregate;
    private final Fragment.@Nullable Valid filter;
    private final Map<ColumnRef, Route> inputs = new LinkedHashMap<>();

    Measure(Guard guard, Contract contract, Routes routes, Metric metric) {
        this.metric = metric;
        table = requireNonNull(metric.table());
        aggregate = Aggregate.of(fragment(guard, "expr", metric.expr()), contract.dialect());
        filter = metric.filter() == null ? null : fragment(guard, "filter", metric.filter());
        if (filter != null && filter.aggregate()) {
            throw new BadDefinition("filter", "`filter` is a condition on one row, so it cannot aggregate.");
        }
        addInputs(routes, "expr", aggregate.fragment().columns());
        aggregate.summedColumns().forEach(columns -> checkNotRepeated(contract, columns));
        addInputs(routes, "filter", filter == null ? List.of() : filter.columns());
        addInputs(routes, metric.level() instanceof Metric.Active ? "active" : "time", dates(contract));
        addInputs(routes, "snapshot", metric.level() instanceof Metric.Snapshot snapshot ? snapshot.per() : List.of());
    }

    public Metric metric() {
        return metric;
    }

    public String table() {
        return table;
    }

    public Aggregate aggregate() {
        return aggregate;
    }

    public Fragment.@Nullable Valid filter() {
        return filter;
    }

    /** The column that places a row in time: for an active level, its start. */
    public @Nullable ColumnRef time() {
        return metric.level() instanceof Metric.Active active ? active.start() : metric.time();
    }

    /** The way to a column that this measure reads. */
    public Route route(ColumnRef input) {
        return requireNonNull(inputs.get(input));
    }

    Stream<ColumnRef> columns() {
        Stream<ColumnRef> inSubqueries = Stream.concat(Stream.of(aggregate.fragment()), Stream.ofNullable(filter))
                .flatMap(fragment -> fragment.subqueryColumns().stream());
        return Stream.concat(inputs.values().stream().flatMap(route -> route.columns().stream()), inSubqueries);
    }

    private Fragment.Valid fragment(Guard guard, String key, String sql) {
        Fragment fragment = guard.fragment(table, sql);
        if (fragment instanceof Fragment.Valid valid) {
            return valid;
        }
        Violation first = ((Fragment.Invalid) fragment).violations().get(0);
        throw new BadDefinition(key, first.message() + Suggestions.didYouMean(first.didYouMean()));
    }

    private List<ColumnRef> dates(Contract contract) {
        List<ColumnRef> dates = metric.level() instanceof Metric.Active active
                ? List.of(active.start(), active.end())
                : Stream.ofNullable(metric.time()).toList();
        for (ColumnRef date : dates) {
            // SQLite has no type for dates, so they come under any name.
            if (!contract.column(date).type().temporal() && !contract.dialect().looselyTyped()) {
                throw new BadDefinition(
                        metric.level() instanceof Metric.Active ? "active" : "time",
                        date + " is not a date or a timestamp. Add a column whose `expr` casts it to one.");
            }
        }
        return dates;
    }

    /** A sum of nothing but other tables' amounts would count each once for every row that refers to it. */
    private void checkNotRepeated(Contract contract, List<ColumnRef> summed) {
        Predicate<ColumnRef> repeated =
                column -> !contract.column(column).rate() && !route(column).oneToOne(contract);
        if (!summed.isEmpty() && summed.stream().allMatch(repeated)) {
            throw new BadDefinition(
                    "expr",
                    "This sum counts %s again for each row of %s. Make %s the `table`, or mark the column as a `rate`."
                            .formatted(summed.get(0), table, summed.get(0).table()));
        }
    }

    private void addInputs(Routes routes, String key, Collection<ColumnRef> columns) {
        columns.forEach(column -> inputs.put(column, routes.toInput(metric, table, column, key)));
    }
}
