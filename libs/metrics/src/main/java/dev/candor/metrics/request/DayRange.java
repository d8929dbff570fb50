package dev.candor.metrics.request;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Grain;
import dev.candor.message.Profile;
import dev.candor.metrics.definition.DayArithmetic;
import dev.candor.metrics.definition.Shift;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** A half-open range of days, of which either end may be open. */
public record DayRange(@Nullable LocalDate from, @Nullable LocalDate before) {
    public static final DayRange ALL = new DayRange(null, null);
    static final int LAST_YEAR = 9999;

    /** Whether every engine can read the day. */
    public static boolean supports(@Nullable LocalDate day) {
        return day == null || (day.getYear() >= 1 && day.getYear() <= LAST_YEAR);
    }

    boolean closed() {
        return from != null && before != null;
    }

    /** The last day of a range that has an end. */
    public LocalDate last() {
        return requireNonNull(before).minusDays(1);
    }

    public boolean startsAfter(LocalDate day) {
        return from != null && from.isAfter(day);
    }

    public boolean endsBefore(LocalDate day) {
        return before != null && !before.isAfter(day);
    }

    public boolean overlaps(Profile.DateRange data) {
        return !startsAfter(data.last()) && !endsBefore(data.first());
    }

    /** Without the days after {@code day}. */
    public DayRange through(LocalDate day) {
        return endsBefore(day) ? this : new DayRange(from, day.plusDays(1));
    }

    /** The step to the range of the same length just before this closed one: in months where it is whole months. */
    public Shift length() {
        LocalDate start = requireNonNull(from);
        LocalDate end = requireNonNull(before);
        return start.getDayOfMonth() == 1 && end.getDayOfMonth() == 1
                ? new Shift((int) ChronoUnit.MONTHS.between(start, end), Grain.MONTH)
                : new Shift((int) ChronoUnit.DAYS.between(start, end), Grain.DAY);
    }

    /** Steps back. A month's end stays a month's end, unless the range is read {@code byDay} or is one day. */
    public DayRange earlier(Shift shift, DayArithmetic<LocalDate> calendar, boolean byDay) {
        LocalDate start = from == null ? null : shift.back(calendar, from);
        if (before == null) {
            return new DayRange(start, null);
        }
        boolean toMonthEnd = before.getDayOfMonth() == 1 && !byDay && !last().equals(from);
        LocalDate end = toMonthEnd
                ? shift.back(calendar, before)
                : shift.back(calendar, last()).plusDays(1);
        return new DayRange(start, end);
    }
}
