package dev.candor.cli.dbt;

import dev.candor.cli.dbt.Entities.Reach;
import dev.candor.cli.dbt.SemanticModel.Attribute;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.outline.Outline.DimensionOutline;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.RefGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each model's measures the dimensions that MetricFlow would let them be cut by. */
final class DimensionImport {
    private record Cut(ColumnRef column, String name, List<ColumnRef> via) {}

    private final Outline outline;
    private final Entities entities;
    private final RefGraph graph;
    private final Set<String> metricNames;
    private final Map<String, Long> namesakes;
    private final Map<Cut, String> names = new HashMap<>();
    private final Map<Described, List<String>> byHome = new HashMap<>();

    DimensionImport(
            Outline outline, List<Described> models, Entities entities, RefGraph graph, Set<String> metricNames) {
        this.outline = outline;
        this.entities = entities;
        this.graph = graph;
        this.metricNames = metricNames;
        this.namesakes = models.stream()
                .flatMap(described -> described.model.dimensions().stream())
                .collect(Collectors.groupingBy(Attribute::name, Collectors.counting()));
    }

    /** The dimensions of a model's measures, which are added to the contract when first asked for. */
    List<String> of(Described home) {
        return byHome.computeIfAbsent(
                home,
                unused -> entities.from(home).stream()
                        .flatMap(reach -> reach.target().model.dimensions().stream()
                                .filter(dimension -> !dimension.isTime())
                                .flatMap(dimension -> add(home, reach, dimension).stream()))
                        .distinct()
                        .toList());
    }

    /** Adds those of a model that no metric reaches, so that they are there for the owner's own metrics. */
    void addOwn(Described described) {
        var itself = new Reach(described, List.of(), List.of());
        for (Attribute dimension : described.model.dimensions()) {
            if (!dimension.isTime()) {
                add(described, itself, dimension);
            } else if (!described.model.measures().stream()
                    .map(described.model::timeOf)
                    .toList()
                    .contains(dimension.name())) {
                outline.omit(subject(described, dimension), "a metric is cut by its own time alone");
            }
        }
    }

    /** What a contract must name for this join to be the one that is made. Usually that is nothing. */
    List<ColumnRef> via(Described home, Reach reach) throws NotCarried {
        if (graph.paths(home.table.name, reach.target().table.name, List.of()).size() == 1) {
            return List.of();
        }
        if (graph.paths(home.table.name, reach.target().table.name, reach.via()).size() != 1) {
            throw new NotCarried("several refs lead from " + home.table.name + " to " + reach.target().table.name);
        }
        return reach.via();
    }

    private Optional<String> add(Described home, Reach reach, Attribute dimension) {
        Described owner = reach.target();
        try {
            ColumnOutline column = owner.column(dimension);
            if (column.sensitive()) {
                throw new NotCarried("its column is sensitive");
            }
            var cut = new Cut(owner.ref(column), dimension.name(), via(home, reach));
            String name = names.computeIfAbsent(cut, unused -> freeName(reach, cut));
            String label = cut.via().isEmpty() ? dimension.label() : "";
            outline.dimensions.put(name, new DimensionOutline(cut.column(), label, dimension.description(), cut.via()));
            return Optional.of(name);
        } catch (NotCarried e) {
            outline.omit(subject(owner, dimension), e.reason());
            return Optional.empty();
        }
    }

    private String freeName(Reach reach, Cut cut) {
        String name = cut.name();
        if (!cut.via().isEmpty()) {
            name = String.join("_", reach.entities()) + "_" + name;
        } else if (namesakes.getOrDefault(name, 0L) > 1 || metricNames.contains(name)) {
            name = reach.target().model.name() + "_" + name;
        }
        String free = name;
        for (int count = 2; outline.dimensions.containsKey(free) || metricNames.contains(free); count++) {
            free = name + "_" + count;
        }
        return free;
    }

    private static String subject(Described owner, Attribute dimension) {
        return "Dimension " + owner.model.name() + "." + dimension.name();
    }
}
