package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A model's entities, dimensions and measures, as the manifest has them. */
record SemanticModel(
        String name,
        Manifest.@Nullable Parents dependsOn,
        @Nullable Defaults defaults,
        String primaryEntity,
        List<Entity> entities,
        List<Attribute> dimensions,
        List<Measure> measures) {

    record Defaults(String aggTimeDimension) {}

    record Entity(String name, String type, String expr) {
        boolean identifies() {
            return type.equals("primary") || type.equals("unique");
        }
    }

    /** What dbt calls a dimension, which may be a time. */
    record Attribute(
            String name,
            String type,
            String expr,
            String label,
            String description,
            Manifest.@Nullable Config config,
            @Nullable TimeParams typeParams) {

        String sql() {
            return expr.isBlank() ? name : expr.strip();
        }

        boolean isTime() {
            return type.equals("time");
        }

        String granularity() {
            return typeParams == null || typeParams.timeGranularity().isEmpty() ? "day" : typeParams.timeGranularity();
        }
    }

    record TimeParams(String timeGranularity, @Nullable Map<String, JsonNode> validityParams) {}

    /** @param semanticModel set only where a metric holds its own measure, as newer projects write it */
    record Measure(
            String name,
            String semanticModel,
            String agg,
            String expr,
            @Nullable AggParams aggParams,
            @Nullable NonAdditive nonAdditiveDimension,
            String aggTimeDimension) {}

    record AggParams(
            @Nullable BigDecimal percentile, boolean useDiscretePercentile, boolean useApproximatePercentile) {}

    record NonAdditive(String name, String windowChoice, List<String> windowGroupings) {}

    String node() {
        return dependsOn == null || dependsOn.nodes().isEmpty()
                ? ""
                : dependsOn.nodes().get(0);
    }

    /** Whether it keeps a row for each version of a thing, which only a join on time can choose between. */
    boolean versioned() {
        return dimensions.stream()
                .map(Attribute::typeParams)
                .anyMatch(time -> time != null
                        && !requireNonNullElse(time.validityParams(), Map.of()).isEmpty());
    }

    Optional<Attribute> dimension(String wanted) {
        return dimensions.stream()
                .filter(dimension -> dimension.name().equalsIgnoreCase(wanted))
                .findFirst();
    }

    Optional<Entity> entity(String wanted) {
        return entities.stream()
                .filter(entity -> entity.name().equalsIgnoreCase(wanted))
                .findFirst();
    }

    String timeOf(Measure measure) {
        return measure.aggTimeDimension().isEmpty() && defaults != null
                ? defaults.aggTimeDimension()
                : measure.aggTimeDimension();
    }
}
