package dev.candor.metrics.dialect;

import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.Grain;
import dev.candor.metrics.definition.DayArithmetic;
import java.math.BigDecimal;
import java.time.LocalDate;

/** The SQL in which engines differ. Arguments and results are SQL text; a day is a date in the contract's zone. */
public interface MetricDialect extends DayArithmetic<String> {
    /** Decimal places that a metric keeps. The error of binary floating point lies beyond them. */
    int PLACES = 9;

    /** The contract's dialect, for times within {@code zone}'s days. */
    static MetricDialect of(Contract contract, ZoneSpan zone) {
        return switch (contract.dialect()) {
            case POSTGRESQL -> new PostgresDialect(contract.calendar(), zone.id());
            case DUCKDB -> new DuckDbDialect(contract.calendar(), zone.id());
            case SQLITE -> new SqliteDialect(contract.calendar(), zone);
        };
    }

    /** A time column in a form that sorts by time, and compares with {@link #midnight}. */
    String moment(String column, ColumnType type);

    String day(String column, ColumnType type);

    /** The moment at which {@code day} starts, for a column of that type. */
    String midnight(LocalDate day, ColumnType type, Parameters parameters);

    String date(LocalDate day, Parameters parameters);

    String number(BigDecimal value, Parameters parameters);

    /** A boolean column in the form in which a bound true or false equals it. */
    default String truth(String column) {
        return column;
    }

    String earlier(String day, String other);

    String later(String day, String other);

    /** The number as a type whose division keeps the fraction. */
    String fraction(String number);

    /** The number, cut to {@link #PLACES} so that equal amounts compare equal. */
    default String rounded(String number) {
        return "ROUND(" + number + ", " + PLACES + ")";
    }

    /**
     * The body of the table {@code name}: a column {@code period} with the start of each period from the {@code
     * first_period} to the {@code last_day} in the one row of {@code span}.
     */
    String periods(String name, String span, Grain grain);

    /** Whether {@link #periods} reads its own table. */
    default boolean periodsRecurse() {
        return false;
    }
}
