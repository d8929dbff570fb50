package dev.candor.cli.dbt;

import dev.candor.cli.dbt.Entities.Reach;
import dev.candor.cli.dbt.SemanticModel.AggParams;
import dev.candor.cli.dbt.SemanticModel.Attribute;
import dev.candor.cli.dbt.SemanticModel.Measure;
import dev.candor.cli.dbt.SemanticModel.NonAdditive;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.MetricOutline;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes a metric that aggregates one table, from a measure and its filters. */
final class MeasureImport {
    private static final Set<String> ZERO_OVER_NOTHING = Set.of("sum", "sum_boolean", "count", "count_distinct");

    private record Found(Described home, Measure measure) {}

    private final Entities entities;
    private final DimensionImport dimensions;
    private final Map<String, Described> models = new HashMap<>();
    private final Map<String, Found> measures = new HashMap<>();
    private final Set<String> unused = new TreeSet<>();

    MeasureImport(List<Described> described, Entities entities, DimensionImport dimensions) {
        this.entities = entities;
        this.dimensions = dimensions;
        for (Described home : described) {
            models.put(home.model.name(), home);
            home.model.measures().forEach(measure -> measures.put(measure.name(), new Found(home, measure)));
        }
        unused.addAll(measures.keySet());
    }

    /** The measures that no metric has asked for. */
    Set<String> unused() {
        return unused;
    }

    MetricOutline metric(String name, DbtMetric.Params params, List<String> filters) throws NotCarried {
        DbtMetric.Input input = params.measure();
        Found found = input == null ? ownMeasure(name, params) : measures.get(input.name());
        if (found == null) {
            throw new NotCarried("its measure is in no semantic model that was carried over");
        }
        unused.remove(found.measure().name());
        MetricOutline metric =
                metric(found.home(), found.measure(), input == null ? filters : DbtMetric.and(filters, input.filter()));
        String fill = input == null ? params.fillNullsWith() : input.fillNullsWith();
        if (!fill.isEmpty() && !fill.equals("0")) {
            throw new NotCarried("it fills empty periods with " + fill);
        }
        if (!fill.isEmpty() && !ZERO_OVER_NOTHING.contains(found.measure().agg())) {
            metric.expr = "COALESCE(" + metric.expr + ", 0)";
        }
        return metric;
    }

    private @Nullable Found ownMeasure(String name, DbtMetric.Params params) {
        Measure own = params.metricAggregationParams();
        Described home = own == null ? null : models.get(own.semanticModel());
        if (own == null || home == null) {
            return null;
        }
        String expr = own.expr().isEmpty() ? params.expr() : own.expr();
        return new Found(
                home,
                new Measure(
                        name,
                        own.semanticModel(),
                        own.agg(),
                        expr,
                        own.aggParams(),
                        own.nonAdditiveDimension(),
                        own.aggTimeDimension()));
    }

    private MetricOutline metric(Described home, Measure measure, List<String> filters) throws NotCarried {
        Attribute time = home.model
                .dimension(home.model.timeOf(measure))
                .orElseThrow(() -> new NotCarried("its measure has no time dimension"));
        var metric = new MetricOutline();
        metric.table = home.table.name;
        metric.expr = aggregate(home, measure);
        metric.time = home.ref(home.column(time));
        metric.lineage = home.lineage;
        metric.dimensions = dimensions.of(home);
        var filter = new FilterImport(home, time.name(), entities.from(home));
        metric.filter = filter.condition(filters);
        Set<ColumnRef> via = new LinkedHashSet<>();
        for (Reach join : filter.joins()) {
            via.addAll(dimensions.via(home, join));
        }
        metric.via = List.copyOf(via);
        if (measure.nonAdditiveDimension() != null) {
            makeSnapshot(metric, home, time, measure.nonAdditiveDimension());
        }
        return metric;
    }

    private static void makeSnapshot(MetricOutline metric, Described home, Attribute time, NonAdditive rule)
            throws NotCarried {
        if (!rule.windowChoice().equals("max") || !rule.name().equals(time.name())) {
            throw new NotCarried("a snapshot reads only the last value of its own time");
        }
        if (!metric.filter.isEmpty()) {
            throw new NotCarried(
                    "MetricFlow finds the last time among the filtered rows, and a snapshot among all rows");
        }
        ColumnOutline stored = home.column(time);
        if (stored.kind() != ColumnType.DATE) {
            // MetricFlow takes all of the last day, where a snapshot of a timestamp would take its last instant.
            String moment = stored.expr.isEmpty() ? SqlNames.quoted(stored.name) : stored.expr;
            metric.time = home.ref(home.column(time.name(), Described.truncate(time.granularity(), moment)));
        }
        List<String> keys = new ArrayList<>();
        for (String name : rule.windowGroupings()) {
            keys.add(home.column(home.model
                            .entity(name)
                            .orElseThrow(() -> new NotCarried(name + " is not one of its entities")))
                    .name);
        }
        metric.snapshotPer = keys;
    }

    private static String aggregate(Described home, Measure measure) throws NotCarried {
        String value =
                measure.expr().isBlank() ? measure.name() : measure.expr().strip();
        if (value.contains("/") || value.contains("--")) {
            // In a column, SQL stays as it is written. A metric's own divisions always keep their fractions.
            value = SqlNames.quoted(home.column(measure.name(), value).name);
        }
        return switch (measure.agg()) {
            case "sum" -> value.equals("1") ? "COUNT(*)" : "SUM(" + value + ")";
            case "min", "max", "count" -> measure.agg().toUpperCase(Locale.ROOT) + "(" + value + ")";
            case "average" -> "AVG(" + value + ")";
            case "count_distinct" -> "COUNT(DISTINCT " + value + ")";
            case "sum_boolean" -> "COUNT(CASE WHEN " + value + " THEN 1 END)";
            case "median" -> percentile(new AggParams(new BigDecimal("0.5"), false, false), value);
            case "percentile" -> percentile(measure.aggParams(), value);
            default -> throw new NotCarried("the aggregation `" + measure.agg() + "` is not known");
        };
    }

    private static String percentile(@Nullable AggParams params, String value) throws NotCarried {
        if (params == null || params.percentile() == null || params.useApproximatePercentile()) {
            throw new NotCarried("only an exact percentile can be computed");
        }
        return "PERCENTILE_%s(%s) WITHIN GROUP (ORDER BY %s)"
                .formatted(params.useDiscretePercentile() ? "DISC" : "CONT", params.percentile(), value);
    }
}
