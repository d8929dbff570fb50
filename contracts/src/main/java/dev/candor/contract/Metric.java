package dev.candor.contract;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The company's one definition of a number.
 *
 * @param label the declared label, else the name with spaces for underscores
 * @param table the grain; absent when {@code expr} is a formula over other metrics
 * @param via referring columns that paths to the tables in {@code expr}, {@code filter} and {@code time} pass through
 * @param warnings what to tell an asker who cuts by a dimension, by that dimension
 */
public record Metric(
        String name,
        String label,
        List<String> synonyms,
        @Nullable String owner,
        @Nullable String table,
        String expr,
        @Nullable String filter,
        @Nullable String unit,
        @Nullable ColumnRef time,
        List<ColumnRef> via,
        List<String> dimensions,
        @Nullable Level level,
        @Nullable Cumulative cumulative,
        @Nullable String whenToUse,
        @Nullable String whenNotToUse,
        Map<String, String> warnings,
        List<String> lineage) {

    /** The form of a metric's name, and of a dimension's. */
    public static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");

    /** A metric that is read at the end of each period, and never summed over time. */
    public sealed interface Level {}

    /** Rows count from {@code start} until {@code end}, which is null while they last. */
    public record Active(ColumnRef start, ColumnRef end) implements Level {}

    /**
     * The rows of the period's last time, or of each {@code per} key's last time where keys are given.
     *
     * @param carried whether a key with no row in the period keeps its last one from before
     */
    public record Snapshot(List<ColumnRef> per, boolean carried) implements Level {}

    /** A running total over {@code span}, read at the start or the end of each period. */
    public record Cumulative(Span span, boolean atStart) {}

    public sealed interface Span {}

    public record AllTime() implements Span {}

    /** Restarts with each calendar period. */
    public record ToDate(Grain period) implements Span {}

    public record Trailing(int count, Grain unit) implements Span {}
}
