package dev.candor.metrics.dialect;

import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.Grain;
import dev.candor.metrics.definition.Shift;
import dev.candor.text.Words;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Map;

/** What the engines that have real dates, intervals and time zones share. */
abstract class TypedDialect implements MetricDialect {
    /** PostgreSQL reads these names as abbreviations, which have no summer time. */
    private static final Map<String, String> SAME_RULES =
            Map.of("CET", "Europe/Brussels", "MET", "Europe/Brussels", "EET", "Europe/Athens", "WET", "Europe/Lisbon");

    private final Contract.Calendar calendar;
    private final ZoneId zone;

    TypedDialect(Contract.Calendar calendar, ZoneId zone) {
        this.calendar = calendar;
        this.zone = zone;
    }

    @Override
    public String moment(String column, ColumnType type) {
        return column;
    }

    @Override
    public String day(String column, ColumnType type) {
        return asDate(type == ColumnType.TIMESTAMPTZ ? wallClock(column) : column);
    }

    @Override
    public String midnight(LocalDate day, ColumnType type, Parameters parameters) {
        if (type != ColumnType.TIMESTAMPTZ) {
            return date(day, parameters);
        }
        return "CAST(" + parameters.bindMidnight(day, zone, DateTimeFormatter.ISO_INSTANT) + " AS TIMESTAMPTZ)";
    }

    @Override
    public String date(LocalDate day, Parameters parameters) {
        return asDate(parameters.bindDay(day));
    }

    @Override
    public String number(BigDecimal value, Parameters parameters) {
        return parameters.bind(value);
    }

    @Override
    public String startOf(Grain grain, String day) {
        int daysLate = calendar.weekStart().getValue() - DayOfWeek.MONDAY.getValue();
        int monthsLate = calendar.fiscalYearStart().getValue() - Month.JANUARY.getValue();
        return switch (grain) {
            case DAY -> day;
            case WEEK -> truncate(grain, day, Grain.DAY, daysLate);
            case MONTH -> truncate(grain, day, Grain.MONTH, 0);
            case QUARTER -> truncate(grain, day, Grain.MONTH, monthsLate % 3);
            case YEAR -> truncate(grain, day, Grain.MONTH, monthsLate);
        };
    }

    @Override
    public String plus(Grain grain, String day, int count) {
        return count == 0 ? day : asDate(day + (count < 0 ? " - " : " + ") + interval(grain, Math.abs(count)));
    }

    @Override
    public String earlier(String day, String other) {
        return "LEAST(" + day + ", " + other + ")";
    }

    @Override
    public String later(String day, String other) {
        return "GREATEST(" + day + ", " + other + ")";
    }

    @Override
    public String periods(String name, String span, Grain grain) {
        return "SELECT CAST(g.moment AS DATE) AS period FROM %s AS s CROSS JOIN generate_series(%s, %s, %s) AS g(moment)"
                .formatted(span, asTimestamp("s.first_period"), asTimestamp("s.last_day"), interval(grain, 1));
    }

    /** The start of a period that begins {@code late} units after the engine's own does. */
    private String truncate(Grain grain, String day, Grain unit, int late) {
        String start = "date_trunc('%s', %s)".formatted(Words.of(grain), asTimestamp(plus(unit, day, -late)));
        return plus(unit, asDate(start), late);
    }

    private String wallClock(String instant) {
        return "timezone('%s', %s)".formatted(SAME_RULES.getOrDefault(zone.getId(), zone.getId()), instant);
    }

    private static String interval(Grain grain, int count) {
        var length = new Shift(count, grain);
        return "INTERVAL '" + length.length() + (length.fixed() ? " day'" : " month'");
    }

    private static String asDate(String value) {
        return "CAST(" + value + " AS DATE)";
    }

    private static String asTimestamp(String value) {
        return "CAST(" + value + " AS TIMESTAMP)";
    }
}
