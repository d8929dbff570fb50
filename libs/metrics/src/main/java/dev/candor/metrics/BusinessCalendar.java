package dev.candor.metrics;

import dev.candor.contract.Contract;
import dev.candor.contract.Grain;
import dev.candor.metrics.definition.DayArithmetic;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;

/** The contract's periods: weeks start on its day, and quarters and years with its fiscal year. */
public final class BusinessCalendar implements DayArithmetic<LocalDate> {
    private final Contract.Calendar calendar;

    public BusinessCalendar(Contract.Calendar calendar) {
        this.calendar = calendar;
    }

    @Override
    public LocalDate startOf(Grain grain, LocalDate day) {
        int monthsIntoYear =
                Math.floorMod(day.getMonthValue() - calendar.fiscalYearStart().getValue(), 12);
        return switch (grain) {
            case DAY -> day;
            case WEEK -> day.with(TemporalAdjusters.previousOrSame(calendar.weekStart()));
            case MONTH -> day.withDayOfMonth(1);
            case QUARTER -> day.withDayOfMonth(1).minusMonths(monthsIntoYear % 3);
            case YEAR -> day.withDayOfMonth(1).minusMonths(monthsIntoYear);
        };
    }

    @Override
    public LocalDate plus(Grain grain, LocalDate day, int count) {
        return switch (grain) {
            case DAY -> day.plusDays(count);
            case WEEK -> day.plusWeeks(count);
            case MONTH -> day.plusMonths(count);
            case QUARTER -> day.plusMonths(3L * count);
            case YEAR -> day.plusYears(count);
        };
    }
}
