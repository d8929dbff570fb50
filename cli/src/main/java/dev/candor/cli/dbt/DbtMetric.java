package dev.candor.cli.dbt;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A metric, as the manifest has it. */
record DbtMetric(
        String name,
        String label,
        String description,
        String type,
        @Nullable Params typeParams,
        @Nullable Filter filter,
        Manifest.@Nullable Config config,
        Map<String, JsonNode> meta) {

    record Params(
            @Nullable Input measure,
            SemanticModel.@Nullable Measure metricAggregationParams,
            String fillNullsWith,
            @Nullable Input numerator,
            @Nullable Input denominator,
            String expr,
            List<Input> metrics,
            @Nullable Window window,
            String grainToDate,
            @Nullable Accumulation cumulativeTypeParams) {}

    /** A measure or a metric that another is made of. */
    record Input(
            String name,
            String alias,
            @Nullable Filter filter,
            String fillNullsWith,
            @Nullable Window offsetWindow,
            String offsetToGrain) {}

    record Accumulation(
            @Nullable Window window,
            String grainToDate,
            String periodAgg,
            @Nullable Input metric) {}

    record Window(int count, String granularity) {}

    record Filter(List<Where> whereFilters) {}

    record Where(String whereSqlTemplate) {}

    /** The earlier conditions and this filter's, all of which must hold. */
    static List<String> and(List<String> earlier, @Nullable Filter filter) {
        Stream<String> own = Stream.ofNullable(filter)
                .flatMap(some -> some.whereFilters().stream())
                .map(Where::whereSqlTemplate);
        return Stream.concat(earlier.stream(), own).toList();
    }

    Labels labels() {
        return Labels.of(meta, List.of(), config);
    }
}
