package dev.candor.planner.resolve.query;

import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.RefGraph;
import dev.candor.contract.Table;
import dev.candor.metrics.BusinessCalendar;
import dev.candor.metrics.Metrics;
import dev.candor.planner.resolve.grammar.Language;
import java.time.Month;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What reading a question needs to know of the contract's metrics, worked out once. */
public final class Catalog {
    private record Route(String metric, String dimension) {}

    private final Contract contract;
    private final Metrics metrics;
    private final BusinessCalendar calendar;
    private final RefGraph refs;
    private final Map<String, Nature> natures = new ConcurrentHashMap<>();
    private final Map<Route, Set<String>> routes = new ConcurrentHashMap<>();

    public Catalog(Contract contract, Metrics metrics) {
        this.contract = contract;
        this.metrics = metrics;
        this.calendar = new BusinessCalendar(contract.calendar());
        this.refs = new RefGraph(contract);
    }

    /** Whether the dimension's values are places, as far as its name shows. */
    static boolean place(String dimension) {
        return Language.ALL.stream().anyMatch(language -> language.endsIn("place", dimension));
    }

    BusinessCalendar calendar() {
        return calendar;
    }

    boolean fiscal() {
        return contract.calendar().fiscalYearStart() != Month.JANUARY;
    }

    boolean timed(Metric metric) {
        return metrics.timed(metric.name());
    }

    boolean level(Metric metric) {
        return nature(metric).level();
    }

    boolean countable(Metric metric) {
        return nature(metric).countable();
    }

    Nature nature(Metric metric) {
        return natures.computeIfAbsent(metric.name(), unused -> Nature.of(contract, metric));
    }

    /** Whether the table is one of those from the metric's own to the dimension's. */
    boolean onTheWay(Metric metric, Dimension dimension, Table table) {
        return routes.computeIfAbsent(
                        new Route(metric.name(), dimension.name()), unused -> tablesBetween(metric, dimension))
                .contains(table.name());
    }

    private Set<String> tablesBetween(Metric metric, Dimension dimension) {
        Set<String> tables = new HashSet<>(Set.of(dimension.column().table()));
        String own = metric.table();
        if (own != null) {
            tables.add(own);
            refs.paths(own, dimension.column().table(), dimension.via())
                    .forEach(path -> path.forEach(hop -> tables.add(hop.target())));
        }
        return tables;
    }
}
