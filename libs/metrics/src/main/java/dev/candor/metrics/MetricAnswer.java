package dev.candor.metrics;

import dev.candor.message.ResultColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a metric query, as a person reads it.
 *
 * @param columns the period, then dimensions, then metrics
 * @param assumptions the exact dates, time columns and filters that were used
 */
public record MetricAnswer(
        String sentence,
        List<ResultColumn> columns,
        List<List<@Nullable Object>> rows,
        List<String> assumptions,
        List<String> warnings) {}
