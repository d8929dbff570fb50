package dev.candor.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Dialect;
import dev.candor.message.Profile;
import dev.candor.message.ResultColumn;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The wording of answers, over rows few enough to add up by eye. */
class AnswerTest {
    private static final String CONTRACT = """
            name: till
            contract_version: "1"
            dialect: DIALECT
            limits: {max_rows: 6}
            tables:
              receipt:
                primary_key: [id]
                columns: {id: {type: integer}, rung_at: {type: datetime}, shop: {type: text}, total: {type: numeric}, void_at: {type: datetime}}
            dimensions:
              shop: {column: receipt.shop}
            metrics:
              revenue: {label: Revenue, table: receipt, expr: SUM(total), unit: USD, time: rung_at, dimensions: [shop]}
              receipts: {table: receipt, expr: COUNT(*), time: rung_at, dimensions: [shop], warnings: {shop: Shops differ in size.}}
              so_far: {expr: revenue, cumulative: year}
              dollars: {table: receipt, expr: "ROUND(COALESCE(SUM(total), 0) / 100.0, 2)", time: rung_at}
              standing: {table: receipt, expr: SUM(total), unit: USD, active: [rung_at, void_at]}
            """;
    private static final String ROWS = """
            CREATE TABLE receipt (id INTEGER, rung_at TIMESTAMP, shop TEXT, total DECIMAL(10, 2), void_at TIMESTAMP);
            INSERT INTO receipt VALUES
              (1, '2023-01-01 09:00:00', 'north', 1000.00, NULL), (2, '2023-12-31 23:59:59', 'north', 0.10, NULL),
              (3, '2024-01-01', 'east', 0.10, NULL), (4, '2024-01-20T10:00:00', 'east', 0.20, NULL),
              (5, '2024-03-05 12:00:00', 'west', 0.30, NULL), (6, '2024-03-31 23:00:00', 'north', 1327.90, NULL);
            """;
    private static final Map<Dialect, Source> TILLS = new EnumMap<>(Dialect.class);
    private static final ColumnRef RUNG_AT = new ColumnRef("receipt", "rung_at");
    private static final Profile.DateRange PROFILE =
            new Profile.DateRange(RUNG_AT, LocalDate.of(2023, 1, 1), LocalDate.of(2024, 3, 31));

    private static Source till(Dialect dialect) {
        return TILLS.computeIfAbsent(dialect, unused -> new Source(CONTRACT, dialect, ROWS));
    }

    private static MetricAnswer ask(String json, Profile.DateRange... profile) {
        return till(Dialect.SQLITE).ask(json, profile);
    }

    private static String revenue(String from, String before, String more) {
        return "{'metrics': ['revenue'], 'time': {'from': '%s', 'before': '%s'}%s}".formatted(from, before, more);
    }

    @Test
    void aRunningTotalKeepsItsInputsUnit() {
        assertThat(ask("{'metrics': ['so_far'], 'time': {'from': '2023-01-01', 'before': '2024-01-01'}}")
                        .sentence())
                .isEqualTo("So far on 2023-12-31 was $1,000.10.");
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void moneyComesOutInCents(Dialect dialect) {
        MetricAnswer answer = till(dialect).ask("{'metrics': ['revenue', 'receipts']}");

        assertThat(answer.rows()).containsExactly(List.of(new BigDecimal("2328.60"), 6L));
        assertThat(answer.sentence())
                .isEqualTo("Revenue over all dates was $2,328.60. The number of receipts over all dates was 6.");
        assertThat(answer.columns())
                .containsExactly(
                        new ResultColumn("revenue", ColumnType.DECIMAL, "USD"),
                        new ResultColumn("receipts", ColumnType.INTEGER, null));
    }

    @Test
    void statesTheDatesTheTimeColumnAndTheFilters() {
        MetricAnswer answer = ask(revenue(
                "2023-01-01",
                "2024-01-01",
                ", 'filters': [{'dimension': 'shop', 'op': 'in', 'values': ['north', 'east']}]"));

        assertThat(answer.sentence()).isEqualTo("Revenue in 2023 where shop is north or east was $1,000.10.");
        assertThat(answer.assumptions())
                .containsExactly(
                        "Revenue: rows of receipt by receipt.rung_at, from 2023-01-01 to 2023-12-31 (UTC).",
                        "Filter: shop is north or east.");
        assertThat(answer.warnings()).isEmpty();
    }

    @Test
    void aPeriodOutsideTheDataIsNotZero() {
        String query = "{'metrics': ['receipts'], 'time': {'from': '2030-01-01', 'before': '2031-01-01'}}";

        assertThat(ask(query).rows()).isEmpty();
        assertThat(ask(query).sentence()).isEqualTo("No rows were found for receipts in 2030.");
        assertThat(ask(query, PROFILE).rows()).isEmpty();
        assertThat(ask(query, PROFILE).sentence())
                .isEqualTo(
                        "There is no data for receipts in 2030. When last profiled, receipt.rung_at ran from 2023-01-01 to 2024-03-31.");
    }

    @Test
    void anEmptyPeriodInsideTheDataIsZero() {
        String west = ", 'filters': [{'dimension': 'shop', 'op': 'in', 'values': ['west']}]";

        assertThat(ask(revenue("2024-02-01", "2024-03-01", ""), PROFILE).sentence())
                .isEqualTo("Revenue in February 2024 was $0.00.");
        assertThat(ask(revenue("2023-01-01", "2024-01-01", west)).rows())
                .containsExactly(List.of(new BigDecimal("0.00")));
        assertThat(ask(revenue("2025-01-01", "2026-01-01", west)).rows()).isEmpty();
    }

    @Test
    void rowsWinOverAStaleProfile() {
        var stale = new Profile.DateRange(RUNG_AT, LocalDate.of(2023, 1, 1), LocalDate.of(2023, 6, 1));
        MetricAnswer answer = ask(revenue("2024-03-01", "2024-04-01", ""), stale);

        assertThat(answer.sentence()).isEqualTo("Revenue in March 2024 was $1,328.20.");
        assertThat(answer.warnings()).isEmpty();
    }

    @Test
    void aSeriesStopsWithTheDataAndSaysSo() {
        MetricAnswer answer = ask(revenue("2024-01-01", "2025-01-01", ", 'grain': 'month'"));

        assertThat(answer.sentence())
                .isEqualTo(
                        "Revenue by month in 2024: January 2024, $0.30; February 2024, $0.00; March 2024, $1,328.20.");
        assertThat(answer.warnings())
                .containsExactly(
                        "receipt.rung_at runs from 2023-01-01 to 2024-03-31, so the data covers only some of the days in 2024.");
    }

    @Test
    void warnsWhenTheDataStartsInsideASeriesFirstPeriod() {
        assertThat(ask("{'metrics': ['revenue'], 'grain': 'week'}").warnings())
                .contains("receipt.rung_at runs from 2023-01-01 to 2024-03-31, so its first week may be incomplete.");
    }

    @Test
    void warnsOnlyOfPartialPeriodsThatItShows() {
        assertThat(ask("{'metrics': ['revenue'], 'grain': 'quarter', 'compare': 'previous_year'}")
                        .warnings())
                .isEmpty();
        assertThat(ask(revenue("2024-01-10", "2024-03-10", ", 'grain': 'month'"))
                        .warnings())
                .containsExactly(
                        "The first month is partial: it starts on 2024-01-10.",
                        "The last month is partial: it ends on 2024-03-09.");
    }

    @Test
    void anOldSnapshotSaysHowOldItIs() {
        assertThat(Source.shop(Dialect.SQLITE)
                        .ask("{'metrics': ['last_count']}")
                        .warnings())
                .singleElement()
                .asString()
                .matches("stock_count.counted_on runs from .* to 2024-07-.., so .* up to 2024-09-10.");
    }

    @Test
    void aScaledSumIsZeroInAnEmptyMonth() {
        MetricAnswer answer = ask("{'metrics': ['dollars'], 'grain': 'month', 'time': {'from': '2024-02-01'}}");

        assertThat(answer.rows())
                .containsExactly(
                        List.of("2024-02-01", BigDecimal.ZERO), List.of("2024-03-01", new BigDecimal("13.28")));
    }

    @Test
    void aComparisonNamesBothPeriods() {
        assertThat(ask(revenue("2024-01-01", "2024-02-01", ", 'compare': 'previous_period'"))
                        .sentence())
                .isEqualTo("Revenue in January 2024 was $0.30, up 200% from $0.10 in December 2023.");
        assertThat(ask(revenue("2023-01-01", "2024-01-01", ", 'compare': 'previous_year'"))
                        .sentence())
                .isEqualTo("Revenue in 2023 was $1,000.10, against no value in 2022.");
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aTieAtTheCutIsReportedThoughFloatsDiffer(Dialect dialect) {
        MetricAnswer two = till(dialect)
                .ask("{'metrics': ['revenue'], 'dimensions': ['shop'], 'order_by': ['revenue'], 'limit': 1}");
        MetricAnswer one = till(dialect).ask("{'metrics': ['revenue'], 'dimensions': ['shop'], 'limit': 1}");

        assertThat(two.rows()).containsExactly(List.of("east", new BigDecimal("0.30")));
        assertThat(two.warnings()).singleElement().asString().contains("tie at the cut");
        assertThat(one.warnings()).isEmpty();
        assertThat(one.sentence()).isEqualTo("Revenue by shop over all dates, the highest: north, $2,328.00.");
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aHugeRangeByDayIsCutAndSaysSo(Dialect dialect) {
        MetricAnswer answer =
                till(dialect).ask(revenue("0001-01-01", "9999-12-31", ", 'grain': 'day', 'compare': 'previous_year'"));

        assertThat(answer.rows())
                .hasSize(6)
                .first()
                .extracting(row -> row.get(0))
                .isEqualTo("2023-01-01");
        assertThat(answer.sentence()).endsWith("only the first 6 rows are given.");
    }

    @Test
    void emptyCellsGiveWayWhenTheyWouldCrowdOutTheData() {
        MetricAnswer answer = ask("{'metrics': ['receipts'], 'dimensions': ['shop'], 'grain': 'month'}");

        assertThat(answer.rows()).hasSize(5);
        assertThat(answer.warnings())
                .containsExactly(
                        "Shops differ in size.",
                        "To fit the answer, a group has no row for a month in which it has no data.");
    }

    @Test
    void aLevelIsReadNoLaterThanToday() {
        assertThat(ask("{'metrics': ['standing'], 'time': {'from': '2024-01-01', 'before': '2025-01-01'}}")
                        .sentence())
                .isEqualTo("Standing on 2024-09-10 was $2,328.60.");
        assertThat(ask("{'metrics': ['standing'], 'time': {'from': '2025-01-01', 'before': '2026-01-01'}}")
                        .sentence())
                .isEqualTo("There is no value yet for standing in 2025: that is after 2024-09-10.");
    }

    @Test
    void groupsAcrossABridgeComeWithAWarning() {
        assertThat(Source.shop(Dialect.SQLITE)
                        .ask("{'metrics': ['units_per_buyer'], 'dimensions': ['tag', 'product']}")
                        .warnings())
                .containsExactly(
                        "One buyer can buy several products.",
                        "A row counts once under each tag that it has, so the groups do not add up.");
    }
}
