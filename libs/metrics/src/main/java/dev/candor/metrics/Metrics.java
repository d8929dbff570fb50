package dev.candor.metrics;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.Role;
import dev.candor.guard.Guard;
import dev.candor.message.MetricQuery;
import dev.candor.message.Violation;
import dev.candor.metrics.definition.Catalog;
import dev.candor.metrics.definition.Definition;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.request.Request;
import dev.candor.metrics.request.RequestReader;
import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The metrics of one version of a contract. It is costly to build, and safe to share between threads. */
public final class Metrics {
    private final Contract contract;
    private final Catalog catalog;
    private final BusinessCalendar calendar;
    private final Map<Role, Offering> offerings = new ConcurrentHashMap<>();

    public Metrics(Guard guard, Contract contract) {
        this.contract = contract;
        this.catalog = new Catalog(guard, contract);
        this.calendar = new BusinessCalendar(contract.calendar());
    }

    /** Gravest first; empty when the query can be compiled. */
    public List<Violation> validate(Access access, MetricQuery query) {
        var reader = new RequestReader(catalog, calendar, access);
        return reader.read(query).isPresent() ? List.of() : reader.violations();
    }

    /**
     * Gives the same SQL for the same arguments.
     *
     * @throws IllegalArgumentException if {@link #validate} finds fault with the query
     */
    public CompiledQuery compile(Access access, MetricQuery query, LocalDate asOf) {
        var reader = new RequestReader(catalog, calendar, access);
        Request request = reader.read(query)
                .orElseThrow(() ->
                        new IllegalArgumentException(reader.violations().get(0).message()));
        return new CompiledQuery(new Plan(contract, calendar, request, asOf));
    }

    public Offering offeredTo(Access access) {
        return offerings.computeIfAbsent(access.role(), unused -> offering(access));
    }

    /** Whether the metric can be asked for a period. */
    public boolean timed(String metric) {
        return catalog.find(metric).filter(Definition::timed).isPresent();
    }

    /** The columns that place the metric's rows in time. */
    public List<ColumnRef> timeColumns(String metric) {
        return catalog.find(metric).map(Definition::timeColumns).orElse(List.of());
    }

    /** Every column that the metric reads, join keys included. */
    public Set<ColumnRef> columns(String metric) {
        return catalog.find(metric).map(Definition::columns).orElse(Set.of());
    }

    /** Why some metrics cannot be computed. Those are unknown to every other method. */
    public List<ContractProblem> problems() {
        return catalog.problems();
    }

    public List<ContractProblem> warnings() {
        return contract.metrics().values().stream()
                .filter(metric -> requireNonNullElse(metric.whenNotToUse(), "").isBlank())
                .map(metric -> new ContractProblem(
                        List.of("metrics", metric.name()),
                        metric.name()
                                + " has no `when_not_to_use`, which keeps it from being taken for something else."))
                .toList();
    }

    private Offering offering(Access access) {
        Map<String, Metric> metrics = new LinkedHashMap<>();
        Map<String, Dimension> dimensions = new LinkedHashMap<>();
        catalog.visibleTo(access).forEach(metric -> metrics.put(metric.name(), metric.shownTo(access)));
        catalog.dimensionsVisibleTo(access).forEach(dimension -> dimensions.put(dimension.name(), dimension));
        return new Offering(Collections.unmodifiableMap(metrics), Collections.unmodifiableMap(dimensions));
    }
}
