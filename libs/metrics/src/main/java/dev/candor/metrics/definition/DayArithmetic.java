package dev.candor.metrics.definition;

import dev.candor.contract.Grain;

/** Calendar sums, on dates or on SQL for dates, so that a rule about periods is written once for both. */
public interface DayArithmetic<D> {
    /** The first day of the period that holds {@code day}. */
    D startOf(Grain grain, D day);

    /** {@code count} periods later. A day that the month lacks becomes that month's last. */
    D plus(Grain grain, D day, int count);
}
