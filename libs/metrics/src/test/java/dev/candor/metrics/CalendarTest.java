package dev.candor.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.Grain;
import dev.candor.text.Words;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalendarTest {
    private static final String CONTRACT = """
            name: clock
            contract_version: "1"
            dialect: DIALECT
            timezone: "%s"
            calendar: {fiscal_year_start: %d, week_start: %s}
            tables:
              tick: {columns: {rung: {type: timestamptz}, loud: {type: boolean}}}
            dimensions:
              loud: {column: tick.loud}
            metrics:
              ticks: {table: tick, expr: COUNT(*), time: rung, dimensions: [loud]}
            """;
    private static final String TABLE = "CREATE TABLE tick (rung TIMESTAMPTZ, loud BOOLEAN); INSERT INTO tick VALUES ";

    @ParameterizedTest
    @CsvSource({
        "1, MONDAY, WEEK, 2024-03-10, 2024-03-04, 2024-03-11",
        "1, SUNDAY, WEEK, 2024-03-10, 2024-03-10, 2024-03-17",
        "1, MONDAY, QUARTER, 2024-12-31, 2024-10-01, 2025-01-01",
        "2, MONDAY, QUARTER, 2024-01-31, 2023-11-01, 2024-02-01",
        "7, MONDAY, YEAR, 2024-06-30, 2023-07-01, 2024-07-01",
        "7, MONDAY, MONTH, 2024-02-29, 2024-02-01, 2024-03-01"
    })
    void findsAPeriod(
            int fiscalStart, DayOfWeek weekStart, Grain grain, LocalDate day, LocalDate start, LocalDate next) {
        var calendar = new BusinessCalendar(new Contract.Calendar(Month.of(fiscalStart), weekStart));

        assertThat(calendar.startOf(grain, day)).isEqualTo(start);
        assertThat(calendar.plus(grain, start, 1)).isEqualTo(next);
    }

    /** In 2018 São Paulo's clocks skipped one midnight and repeated the hour before another. */
    @ParameterizedTest
    @CsvSource({"America/Sao_Paulo, 1, monday", "Asia/Kolkata, 4, saturday", "CET, 12, wednesday"})
    void enginesPutEachInstantInThePeriodThatJavaDoes(ZoneId zone, int fiscalStart, String weekStart) {
        List<ZonedDateTime> ticks = LocalDate.of(2018, 1, 1)
                .datesUntil(LocalDate.of(2019, 1, 5))
                .map(day -> day.atStartOfDay(zone))
                .flatMap(midnight -> Stream.of(midnight, midnight.minusSeconds(1)))
                .skip(2)
                .toList();
        String rows =
                ticks.stream().map(tick -> "('" + tick.toInstant() + "', NULL)").collect(Collectors.joining(", "));
        String contract = CONTRACT.formatted(zone, fiscalStart, weekStart);
        for (Dialect dialect : Dialect.values()) {
            var source = new Source(contract, dialect, TABLE + rows);
            var calendar =
                    new BusinessCalendar(Source.contract(contract, dialect).calendar());
            for (Grain grain : Grain.values()) {
                String query = "{'metrics': ['ticks'], 'grain': '" + Words.of(grain) + "'}";
                assertThat(source.ask(query).rows())
                        .as("%s on %s", grain, dialect)
                        .isEqualTo(count(ticks, calendar, grain));
            }
        }
    }

    @Test
    void sqliteMayKeepABooleanAsAWord() {
        String rows = "(NULL, 1), (NULL, 't'), (NULL, 'True'), (NULL, 'f')";
        var source = new Source(CONTRACT.formatted("UTC", 1, "monday"), Dialect.SQLITE, TABLE + rows);

        assertThat(source.ask("{'metrics': ['ticks'], 'dimensions': ['loud']}").rows())
                .containsExactly(List.of(true, 3L), List.of(false, 1L));
    }

    private static List<List<Object>> count(List<ZonedDateTime> ticks, BusinessCalendar calendar, Grain grain) {
        Map<String, Long> counts = new TreeMap<>();
        ticks.forEach(
                tick -> counts.merge(calendar.startOf(grain, tick.toLocalDate()).toString(), 1L, Long::sum));
        return counts.entrySet().stream()
                .map(count -> List.<Object>of(count.getKey(), count.getValue()))
                .toList();
    }
}
