package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNull;

import dev.candor.cli.CommandException;
import dev.candor.cli.outline.MetricOutline;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Dialect;
import dev.candor.contract.RefGraph;
import dev.candor.contract.SqlNames;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import dev.candor.metrics.ContractChecks;
import dev.candor.metrics.Metrics;
import dev.candor.yaml.YamlFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Drafts a contract from a dbt project. What would not mean the same is left out, and listed. */
final class DbtImport {
    private final Artifacts artifacts;
    private final Outline outline;

    private DbtImport(Artifacts artifacts, Outline outline) {
        this.artifacts = artifacts;
        this.outline = outline;
    }

    static Outline of(Artifacts artifacts, String name) {
        String schema = Outline.commonest(artifacts.manifest().nodes().values().stream()
                .filter(node -> node.resourceType().equals("model"))
                .map(Manifest.Node::schema));
        var outline = new Outline(name, dialect(artifacts.metadata().adapterType()), schema);
        new DbtImport(artifacts, outline).run();
        return outline;
    }

    private static Dialect dialect(String adapter) {
        return switch (adapter) {
            case "postgres" -> Dialect.POSTGRESQL;
            case "duckdb" -> Dialect.DUCKDB;
            case "sqlite" -> Dialect.SQLITE;
            default ->
                throw new CommandException("The project's adapter is `" + adapter
                        + "`, and Candor reads only PostgreSQL, DuckDB and SQLite.");
        };
    }

    private void run() {
        if (artifacts.built().isEmpty()) {
            outline.omit(
                    "Undocumented columns and types", "there is no catalog.json, which `dbt docs generate` writes");
        }
        Map<String, TableOutline> tables = new ModelImport(artifacts, outline).tables();
        if (tables.isEmpty()) {
            throw new CommandException("No model has a known column. Run `dbt build` and `dbt docs generate` first.");
        }
        var promises = new PromiseImport(artifacts, outline, tables);
        promises.addKeysAndValues();
        List<Described> models = describe(tables);
        var entities = new Entities(models, outline);
        promises.addRefs();
        addMetrics(models, entities);
        artifacts
                .manifest()
                .savedQueries()
                .keySet()
                .forEach(id ->
                        outline.omit("Saved query " + id.replaceFirst(".*\\.", ""), "ask for its metrics instead"));
        ContractLoader.load(YamlFile.parse(outline.yaml(), "the imported contract"), ContractChecks.ALL);
    }

    private List<Described> describe(Map<String, TableOutline> tables) {
        var guard = new Guard(soFar());
        List<Described> described = new ArrayList<>();
        for (SemanticModel model : new TreeMap<>(artifacts.manifest().semanticModels()).values()) {
            TableOutline table = tables.get(model.node());
            if (table == null) {
                outline.omit("Semantic model " + model.name(), "its table is not in the contract");
            } else {
                described.add(new Described(
                        model, table, artifacts.node(model.node()).orElseThrow().name(), guard));
                withholdTagged(model, table);
            }
        }
        return described;
    }

    /** A tag on a dimension is about the columns that it reads. */
    private static void withholdTagged(SemanticModel model, TableOutline table) {
        for (SemanticModel.Attribute dimension : model.dimensions()) {
            if (Labels.of(Map.of(), List.of(), dimension.config()).personal()) {
                table.columns().stream()
                        .filter(column -> SqlNames.mentions(dimension.sql(), column.name))
                        .forEach(column -> column.withhold("tagged as personal in the dimension " + dimension.name()));
            }
        }
    }

    private void addMetrics(List<Described> models, Entities entities) {
        Map<String, DbtMetric> project = new TreeMap<>();
        artifacts.manifest().metrics().values().forEach(metric -> project.put(metric.name(), metric));
        var dimensions = new DimensionImport(outline, models, entities, new RefGraph(soFar()), project.keySet());
        models.forEach(dimensions::addOwn);
        // Every dimension has its name before a metric that is made for another takes one.
        models.stream().filter(home -> !home.model.measures().isEmpty()).forEach(dimensions::of);
        var measures = new MeasureImport(models, entities, dimensions);
        Predicate<String> taken = name ->
                project.containsKey(name) || outline.metrics.containsKey(name) || outline.dimensions.containsKey(name);
        Map<String, Set<String>> families = new LinkedHashMap<>();
        for (DbtMetric metric : project.values()) {
            try {
                Map<String, MetricOutline> family = new MetricImport(metric, project, measures, taken).metrics();
                outline.metrics.putAll(family);
                families.put(metric.name(), family.keySet());
            } catch (NotCarried e) {
                outline.omit("Metric " + metric.name(), e.reason());
            }
        }
        measures.unused().forEach(name -> outline.omit("Measure " + name, "no metric uses it"));
        dropWhatWillNotCompile(families);
        noteEmptyPeriods();
    }

    /** A contract has one rule for no rows, so where MetricFlow's differs it is said once and not for each metric. */
    private void noteEmptyPeriods() {
        if (outline.metrics.values().stream().anyMatch(metric -> metric.table.isEmpty())) {
            outline.omit("Nulls in formulas", "a sum or count over no rows is 0 here, and null in MetricFlow");
        }
        if (outline.metrics.values().stream().anyMatch(metric -> !metric.cumulative.isEmpty())) {
            outline.omit(
                    "Skipped days in running totals",
                    "a period's very first or last day is read here, and in MetricFlow the nearest whose total has rows");
        }
    }

    /** The compiler is the judge of what a metric may say. It also faults every metric that uses a faulty one. */
    private void dropWhatWillNotCompile(Map<String, Set<String>> families) {
        Contract contract = soFar();
        Map<String, String> faults = new HashMap<>();
        for (ContractProblem problem : new Metrics(new Guard(contract), contract).problems()) {
            faults.putIfAbsent(problem.keys().get(1), problem.message());
        }
        families.forEach((name, family) -> family.stream()
                .filter(faults::containsKey)
                .findFirst()
                .ifPresent(faulty -> {
                    outline.omit("Metric " + name, requireNonNull(faults.get(faulty)));
                    outline.metrics.keySet().removeAll(family);
                }));
    }

    private Contract soFar() {
        return ContractLoader.parse(outline.yaml(), "the imported contract");
    }
}
