package dev.candor.metrics.definition;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.guard.Guard;
import dev.candor.metrics.definition.Formula.Reading;
import dev.candor.text.Suggestions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A contract's metrics, each made into a {@link Definition} or a problem. It does not change once built. */
public final class Catalog {
    /** Metrics that each use the last one twice would otherwise double in size at every step. */
    private static final int MOST_PARTS = 200;

    private static final int DEEPEST_NESTING = 20;

    private final Guard guard;
    private final Contract contract;
    private final Routes routes;
    private final Map<String, Optional<Definition>> definitions = new HashMap<>();
    private final Map<String, List<Definition>> usersOfDimension = new HashMap<>();
    private final List<String> underway = new ArrayList<>();
    private final List<ContractProblem> problems = new ArrayList<>();

    public Catalog(Guard guard, Contract contract) {
        this.guard = guard;
        this.contract = contract;
        routes = new Routes(contract);
        contract.metrics().values().forEach(this::define);
        for (String name : contract.metrics().keySet()) {
            find(name).ifPresent(this::indexDimensions);
        }
    }

    /** Empty for a name that the contract lacks, and for a metric with a problem. */
    public Optional<Definition> find(String name) {
        return definitions.getOrDefault(name, Optional.empty());
    }

    /** The metrics that the caller may know of, in the contract's order. */
    public Stream<Definition> visibleTo(Access access) {
        return contract.metrics().keySet().stream()
                .flatMap(name -> find(name).stream())
                .filter(definition -> definition.visibleTo(access));
    }

    /** Empty for a name that the contract lacks, and where every way to the dimension is hidden from the caller. */
    public Optional<Dimension> dimension(String name, Access access) {
        List<Definition> users = usersOfDimension.getOrDefault(name, List.of());
        return Optional.ofNullable(contract.dimensions().get(name))
                .filter(dimension -> access.sees(dimension.column()))
                .filter(dimension -> dimension.via().stream().allMatch(access::sees))
                .filter(dimension -> users.isEmpty()
                        || users.stream()
                                .anyMatch(metric -> metric.cut(dimension).visibleTo(access)));
    }

    public List<Dimension> dimensionsVisibleTo(Access access) {
        return contract.dimensions().keySet().stream()
                .flatMap(name -> dimension(name, access).stream())
                .toList();
    }

    public List<ContractProblem> problems() {
        return List.copyOf(problems);
    }

    private void indexDimensions(Definition metric) {
        for (String dimension : metric.cuts().keySet()) {
            usersOfDimension
                    .computeIfAbsent(dimension, unused -> new ArrayList<>())
                    .add(metric);
        }
    }

    private Optional<Definition> define(Metric metric) {
        if (!definitions.containsKey(metric.name())) {
            underway.add(metric.name());
            try {
                definitions.put(metric.name(), Optional.of(read(metric)));
            } catch (BadDefinition mistake) {
                problems.add(mistake.in(metric));
                definitions.put(metric.name(), Optional.empty());
            }
            underway.remove(metric.name());
        }
        return find(metric.name());
    }

    private Definition read(Metric metric) {
        List<Definition> inputs = new ArrayList<>();
        Formula formula = accumulate(metric, formula(metric, inputs));
        Set<String> tables = new LinkedHashSet<>();
        Set<ColumnRef> columns = new LinkedHashSet<>();
        for (Reading reading : formula.readings()) {
            Measure measure = reading.measure();
            if (measure.time() == null
                    && (reading.onOneDay() || !reading.shifts().isEmpty())) {
                throw new BadDefinition(
                        "expr", measure.metric().name() + " has no `time`, which `prior` and `cumulative` need.");
            }
            tables.add(measure.table());
            measure.columns().forEach(columns::add);
        }
        Map<String, Definition.Cut> cuts = new LinkedHashMap<>();
        for (String name : dimensions(metric, inputs)) {
            Dimension dimension = requireNonNull(contract.dimensions().get(name));
            cuts.put(name, cut(metric, inputs, tables, dimension));
        }
        return new Definition(metric, formula, tables, Collections.unmodifiableSet(columns), cuts);
    }

    private Formula formula(Metric metric, List<Definition> inputs) {
        if (metric.table() != null) {
            return new Reading(new Measure(guard, contract, routes, metric), List.of(), null);
        }
        if (metric.filter() != null || metric.time() != null || metric.level() != null) {
            throw new BadDefinition(
                    "expr", "A formula over metrics takes its filter and time from them, and cannot have its own.");
        }
        Formula formula = FormulaParser.parse(metric.expr(), name -> {
            Definition input = input(name);
            inputs.add(input);
            return input.formula();
        });
        if (inputs.isEmpty()) {
            throw new BadDefinition("expr", "A metric with no `table` must name another metric.");
        }
        if (formula.parts().count() > MOST_PARTS) {
            throw new BadDefinition("expr", "Written out, the formula has more than " + MOST_PARTS + " parts.");
        }
        return formula;
    }

    private Definition input(String name) {
        Metric metric = contract.metrics().get(name);
        if (metric == null) {
            List<String> near = Suggestions.near(name, contract.metrics().keySet());
            throw new BadDefinition("expr", "`" + name + "` is not a metric." + Suggestions.didYouMean(near));
        }
        if (underway.contains(name)) {
            List<String> cycle = underway.subList(underway.indexOf(name), underway.size());
            throw new BadDefinition(
                    "expr", "A metric cannot be made of itself: " + String.join(" > ", cycle) + " > " + name + ".");
        }
        if (underway.size() > DEEPEST_NESTING) {
            throw new BadDefinition("expr", "Metrics nest more than " + DEEPEST_NESTING + " deep here.");
        }
        return define(metric)
                .orElseThrow(() -> new BadDefinition("expr", "It uses " + name + ", which has a problem."));
    }

    private static Formula accumulate(Metric metric, Formula formula) {
        if (metric.cumulative() == null) {
            return formula;
        }
        return formula.mapReadings(reading -> {
            if (reading.onOneDay() || !reading.shifts().isEmpty()) {
                throw new BadDefinition(
                        "cumulative", "A level, a running total or a `prior` value cannot be accumulated over time.");
            }
            return new Reading(reading.measure(), List.of(), metric.cumulative());
        });
    }

    /** A formula that lists none has those that all its inputs have. */
    private static List<String> dimensions(Metric metric, List<Definition> inputs) {
        if (!metric.dimensions().isEmpty() || inputs.isEmpty()) {
            return metric.dimensions();
        }
        return inputs.get(0).cuts().keySet().stream()
                .filter(name -> inputs.stream().allMatch(input -> input.cuts().containsKey(name)))
                .toList();
    }

    private Definition.Cut cut(Metric metric, List<Definition> inputs, Set<String> tables, Dimension dimension) {
        Map<String, Route> byTable = new LinkedHashMap<>();
        Set<ColumnRef> columns = new LinkedHashSet<>();
        for (String table : tables) {
            Route route = routes.toDimension(table, dimension);
            byTable.put(table, route);
            columns.addAll(route.columns());
            if (route.bridged()) {
                columns.addAll(primaryKey(table, dimension));
            }
        }
        Stream<String> inherited = inputs.stream()
                .flatMap(input -> Stream.ofNullable(input.cuts().get(dimension.name())))
                .flatMap(cut -> cut.warnings().stream());
        Stream<String> own = Stream.ofNullable(metric.warnings().get(dimension.name()));
        return new Definition.Cut(
                byTable, columns, Stream.concat(own, inherited).distinct().toList());
    }

    private List<ColumnRef> primaryKey(String table, Dimension dimension) {
        List<String> key = contract.table(table).primaryKey();
        if (key.isEmpty()) {
            throw new BadDefinition(
                    "dimensions",
                    "%s lies across a bridge, so %s needs a `primary_key` for each row to count once."
                            .formatted(dimension.name(), table));
        }
        return key.stream().map(column -> new ColumnRef(table, column)).toList();
    }
}
