package dev.candor.metrics.definition;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.RefGraph;
import dev.candor.contract.RefGraph.Hop;
import dev.candor.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the one way from a metric's table to a column, or says why there is not exactly one. */
final class Routes {
    private record Trip(String from, String to, List<ColumnRef> via) {}

    private final RefGraph graph;
    private final Map<Trip, List<List<Hop>>> known = new HashMap<>();

    Routes(Contract contract) {
        graph = new RefGraph(contract);
    }

    /** The way to a column that the metric reads under {@code key}. It never repeats the metric's rows. */
    Route toInput(Metric metric, String home, ColumnRef column, String key) {
        if (column.table().equals(home)) {
            return new Route(List.of(), column);
        }
        List<ColumnRef> via = metric.via().stream()
                .filter(named -> leads(home, column.table(), named))
                .toList();
        List<List<Hop>> paths = manyToOne(paths(home, column.table(), via));
        return only(paths, home, column, key, "the metric");
    }

    Route toDimension(String home, Dimension dimension) {
        ColumnRef column = dimension.column();
        List<List<Hop>> paths = paths(home, column.table(), dimension.via());
        if (paths.isEmpty()) {
            // The metric's table may lie on the named path, past some of its keys.
            List<ColumnRef> ahead = dimension.via().stream()
                    .filter(named -> !leads(named.table(), home, named))
                    .toList();
            paths = paths(home, column.table(), ahead);
        }
        return only(paths, home, column, "dimensions", "the dimension " + dimension.name());
    }

    private boolean leads(String from, String to, ColumnRef through) {
        return !manyToOne(paths(from, to, List.of(through))).isEmpty();
    }

    private List<List<Hop>> paths(String from, String to, List<ColumnRef> via) {
        return known.computeIfAbsent(new Trip(from, to, via), unused -> graph.paths(from, to, via));
    }

    private static List<List<Hop>> manyToOne(List<List<Hop>> paths) {
        return paths.stream()
                .filter(path -> path.stream().noneMatch(Hop::backward))
                .toList();
    }

    private static Route only(List<List<Hop>> paths, String home, ColumnRef column, String key, String owner) {
        if (paths.isEmpty()) {
            throw new BadDefinition(
                    key, "No many-to-one refs lead from %s to %s, which %s reads.".formatted(home, column, owner));
        }
        if (paths.size() > 1) {
            List<String> choices = paths.stream().map(List::toString).toList();
            throw new BadDefinition(
                    key,
                    "Several paths lead from %s to %s: %s. Name one with `via` on %s."
                            .formatted(home, column, Words.list(choices, "and"), owner));
        }
        return new Route(paths.get(0), column);
    }
}
