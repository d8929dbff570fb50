package dev.candor.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call over a contract's metrics and dimensions, as a caller or a model wrote it. Names, operators and the grain are
 * plain text here, so that validation can answer a wrong one with the choices.
 *
 * @param compare {@code previous_period} or {@code previous_year}
 * @param orderBy names of metrics or dimensions, with a leading minus for descending order
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record MetricQuery(
        List<String> metrics,
        List<String> dimensions,
        @Nullable String grain,
        List<Filter> filters,
        @Nullable Period time,
        @Nullable String compare,
        List<String> orderBy,
        @Nullable Integer limit) {

    /** A condition on one of {@code dimension} and {@code metric}. Values are strings, numbers or booleans. */
    public record Filter(
            @Nullable String dimension,
            @Nullable String metric,
            @Nullable String op,
            List<Object> values) {}

    /** A half-open range of days in the contract's time zone. */
    public record Period(@Nullable LocalDate from, @Nullable LocalDate before) {}

    public static MetricQuery of(String metric) {
        return new MetricQuery(List.of(metric), List.of(), null, List.of(), null, null, List.of(), null);
    }
}
