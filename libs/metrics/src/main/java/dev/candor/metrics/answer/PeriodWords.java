package dev.candor.metrics.answer;

import dev.candor.contract.Contract;
import dev.candor.contract.Grain;
import dev.candor.metrics.request.DayRange;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.Locale;

/** Periods as a sentence names them. A name is used only where it cannot mean other days. */
final class PeriodWords {
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMMM uuuu", Locale.ENGLISH);

    private PeriodWords() {}

    /** "in 2024", "in March 2024", or else as {@link #exact} has it. */
    static String of(DayRange days) {
        LocalDate from = days.from();
        if (from != null && from.getDayOfMonth() == 1) {
            if (from.plusMonths(1).equals(days.before())) {
                return "in " + MONTH.format(from);
            }
            if (from.getDayOfYear() == 1 && from.plusYears(1).equals(days.before())) {
                return "in " + from.getYear();
            }
        }
        return exact(days);
    }

    /** With the first and last day, both of which count. */
    static String exact(DayRange days) {
        if (days.before() == null) {
            return days.from() == null ? "over all dates" : "from " + days.from() + " on";
        }
        if (days.from() == null) {
            return "up to " + days.last();
        }
        return days.last().equals(days.from()) ? "on " + days.from() : "from " + days.from() + " to " + days.last();
    }

    /** The name of the period in a series that starts on {@code start}. */
    static String label(Grain grain, LocalDate start, Contract.Calendar calendar) {
        boolean fiscal = calendar.fiscalYearStart() != Month.JANUARY;
        return switch (grain) {
            case DAY -> start.toString();
            case WEEK -> "week of " + start;
            case MONTH -> MONTH.format(start);
            case QUARTER ->
                fiscal
                        ? "quarter from " + MONTH.format(start)
                        : "Q" + start.get(IsoFields.QUARTER_OF_YEAR) + " " + start.getYear();
            case YEAR -> fiscal ? "year from " + MONTH.format(start) : Integer.toString(start.getYear());
        };
    }
}
