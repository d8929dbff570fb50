package dev.candor.metrics.plan;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.metrics.definition.DayArithmetic;
import dev.candor.metrics.definition.Formula.Reading;
import dev.candor.metrics.definition.Measure;
import dev.candor.metrics.definition.Route;
import dev.candor.metrics.request.DayRange;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a table, for the measures that read the same rows over the same days.
 *
 * @param number its place in the plan, from 1
 * @param reading how the first of the measures is read, and so all of them
 * @param period the asked period after the reading's shifts; for one read on a day, no later than {@code as_of} allows
 * @param days the days from which it takes rows
 * @param future whether it would be read after {@code as_of}, and so has no value
 */
public record Scan(
        int number, Reading reading, List<Measure> measures, DayRange period, DayRange days, boolean future) {

    /** Where a scan's dates come from. */
    public record Source(String table, Route time) {}

    public Measure first() {
        return reading.measure();
    }

    public Metric.@Nullable Level level() {
        return first().metric().level();
    }

    public boolean timed() {
        return first().time() != null;
    }

    public Source source() {
        return new Source(first().table(), first().route(requireNonNull(first().time())));
    }

    /**
     * The first day from which a reading takes rows, or null when it takes all before {@code end}.
     *
     * @param start gives the first day of the period, if it has one
     * @param end the day after the one on which it is read
     */
    public static <D> @Nullable D firstDay(Reading reading, DayArithmetic<D> days, Supplier<@Nullable D> start, D end) {
        Metric.Cumulative cumulative = reading.cumulative();
        if (cumulative != null) {
            if (cumulative.span() instanceof Metric.ToDate toDate) {
                return days.startOf(toDate.period(), days.plus(Grain.DAY, end, -1));
            }
            return cumulative.span() instanceof Metric.Trailing trailing
                    ? days.plus(trailing.unit(), end, -trailing.count())
                    : null;
        }
        Metric.Level level = reading.measure().metric().level();
        boolean lasts =
                level instanceof Metric.Active || (level instanceof Metric.Snapshot snapshot && snapshot.carried());
        return lasts ? null : start.get();
    }

    public static boolean atStart(Reading reading) {
        return reading.cumulative() != null && reading.cumulative().atStart();
    }
}
