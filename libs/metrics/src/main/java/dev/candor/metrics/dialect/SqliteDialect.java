package dev.candor.metrics.dialect;

import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.Grain;
import dev.candor.metrics.definition.Shift;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Locale;

/** SQLite keeps a time as text in one of several forms, or as a number, and knows no time zone. */
final class SqliteDialect implements MetricDialect {
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT);

    private final Contract.Calendar calendar;
    private final ZoneSpan zone;

    SqliteDialect(Contract.Calendar calendar, ZoneSpan zone) {
        this.calendar = calendar;
        this.zone = zone;
    }

    @Override
    public String moment(String column, ColumnType type) {
        return type == ColumnType.DATE ? day(column, type) : "datetime(" + column + ", 'auto', 'subsec')";
    }

    @Override
    public String day(String column, ColumnType type) {
        boolean shifted =
                type == ColumnType.TIMESTAMPTZ && !zone.id().normalized().equals(ZoneOffset.UTC);
        return "date(" + column + ", 'auto'" + (shifted ? ", " + offset(column) : "") + ")";
    }

    @Override
    public String midnight(LocalDate day, ColumnType type, Parameters parameters) {
        // As text, a bare date sorts just before every moment of that day.
        return type == ColumnType.TIMESTAMPTZ ? parameters.bindMidnight(day, zone.id(), MOMENT) : date(day, parameters);
    }

    @Override
    public String date(LocalDate day, Parameters parameters) {
        return parameters.bindDay(day);
    }

    @Override
    public String number(BigDecimal value, Parameters parameters) {
        // The driver binds a decimal as text, and text is greater than every number.
        return "CAST(" + parameters.bind(value) + " AS NUMERIC)";
    }

    @Override
    public String truth(String column) {
        return "CASE WHEN lower(%1$s) IN ('1', 't', 'true') THEN 1 WHEN lower(%1$s) IN ('0', 'f', 'false') THEN 0 ELSE %1$s END"
                .formatted(column);
    }

    @Override
    public String startOf(Grain grain, String day) {
        return switch (grain) {
            case DAY -> day;
            case WEEK ->
                "date(" + day + ", '-6 days', 'weekday " + (calendar.weekStart().getValue() % 7) + "')";
            case MONTH -> "date(" + day + ", 'start of month')";
            case QUARTER, YEAR -> startOfMonths(new Shift(1, grain).length(), day);
        };
    }

    @Override
    public String plus(Grain grain, String day, int count) {
        var length = new Shift(count, grain);
        return "date(" + day + ", '" + length.length() + (length.fixed() ? " days')" : " months', 'floor')");
    }

    @Override
    public String earlier(String day, String other) {
        return "min(" + day + ", " + other + ")";
    }

    @Override
    public String later(String day, String other) {
        return "max(" + day + ", " + other + ")";
    }

    @Override
    public String fraction(String number) {
        return "CAST(" + number + " AS REAL)";
    }

    @Override
    public String periods(String name, String span, Grain grain) {
        String next = plus(grain, "p.period", 1);
        return "SELECT first_period AS period FROM " + span + " WHERE first_period IS NOT NULL UNION ALL SELECT " + next
                + " FROM " + name + " AS p CROSS JOIN " + span + " AS s WHERE " + next + " <= s.last_day";
    }

    @Override
    public boolean periodsRecurse() {
        return true;
    }

    private String startOfMonths(int length, String day) {
        int toFiscal = 12 - calendar.fiscalYearStart().getValue();
        String monthsIn = "(CAST(strftime('%m', " + day + ") AS INTEGER) + " + toFiscal + ") % " + length;
        return "date(" + day + ", 'start of month', '-' || (" + monthsIn + ") || ' months')";
    }

    /** The modifier that takes the column from UTC to the zone's clock. */
    private String offset(String column) {
        List<ZoneOffsetTransition> changes = zone.changes();
        if (changes.isEmpty()) {
            return modifier(zone.firstOffset());
        }
        var cases = new StringBuilder("CASE");
        for (ZoneOffsetTransition change : changes) {
            cases.append(" WHEN unixepoch(" + column + ", 'auto') >= " + change.toEpochSecond());
            cases.append(" THEN " + modifier(change.getOffsetAfter()));
        }
        return cases + " ELSE " + modifier(zone.firstOffset()) + " END";
    }

    private static String modifier(ZoneOffset offset) {
        return "'" + offset.getTotalSeconds() + " seconds'";
    }
}
