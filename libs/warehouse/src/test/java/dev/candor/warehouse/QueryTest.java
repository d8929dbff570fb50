package dev.candor.warehouse;

import static dev.candor.warehouse.Sources.firstRow;
import static dev.candor.warehouse.Sources.rows;
import static dev.candor.warehouse.Sources.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.Json;
import dev.candor.message.Sql;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.QueryOutcome.Invalid;
import dev.candor.warehouse.QueryOutcome.Rows;
import dev.candor.warehouse.QueryOutcome.TooExpensive;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs with a 256 MB heap. */
class QueryTest {
    private static final Map<Dialect, Warehouse> SHOPS = new EnumMap<>(Dialect.class);
    private static final String COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n%s) ";

    @BeforeAll
    static void open() throws Exception {
        for (Dialect dialect : Dialect.values()) {
            SHOPS.put(dialect, Sources.open(TestDatabase.create(dialect, Sources.SHOP), "timezone: America/Sao_Paulo"));
        }
    }

    @AfterAll
    static void close() {
        SHOPS.values().forEach(Warehouse::close);
    }

    private static String upTo(int count) {
        return COUNTING.formatted(" WHERE i < " + count);
    }

    private static String text(Dialect dialect, String length) {
        return (dialect == Dialect.SQLITE ? "printf('%%.*c', %s, 'x')" : "repeat('x', %s)").formatted(length);
    }

    @ParameterizedTest
    @EnumSource
    void readsCellsAndTheirTypes(Dialect dialect) {
        Rows result = rows(run(SHOPS.get(dialect), "SELECT * FROM sale WHERE id > 1 ORDER BY id"));

        assertThat(result.columns())
                .extracting(column -> column.name() + " " + column.type())
                .containsExactly("id INTEGER", "buyer TEXT", "amount DECIMAL", "sold DATE", "paid BOOLEAN");
        assertThat(result.rows())
                .containsExactly(
                        List.of(2L, "bo@example.org", new BigDecimal("2.25"), "2024-02-01", false),
                        Arrays.asList(3L, null, null, null, null));
        assertThat(result.truncated()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void parametersCompareAsLiteralsDo(Dialect dialect) {
        String sql =
                "SELECT id, round(amount, ?) FROM sale WHERE sold >= ? AND amount * 1 < ? AND paid = ? AND id * 50 = ?";

        List<Object> row = firstRow(
                SHOPS.get(dialect), sql, 2L, "2024-02-01", new BigDecimal("2.26"), false, new BigDecimal("1E+2"));

        assertThat(row).containsExactly(2L, new BigDecimal("2.25"));
        assertThat(firstRow(
                        SHOPS.get(dialect), "SELECT count(*) FROM sale WHERE amount * 1 > ?", new BigDecimal("2.5")))
                .containsExactly(1L);
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "DUCKDB"})
    void timesAreInTheContractsZone(Dialect dialect) {
        String sql = """
                SELECT t, CAST(t AS DATE), TIMESTAMP '2024-03-10 02:30:00', TIME '10:00', CAST('infinity' AS DATE), t > ?
                FROM (SELECT TIMESTAMPTZ '2024-01-01 01:00:00+00' AS t) AS one
                """;

        assertThat(firstRow(SHOPS.get(dialect), sql, "2023-12-31 23:00"))
                .containsExactly(
                        "2023-12-31T22:00:00-03:00",
                        "2023-12-31",
                        "2024-03-10T02:30:00",
                        "10:00:00",
                        "infinity",
                        false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            POSTGRESQL | 'NaN'::numeric, '-Infinity'::float8, 0.1::float8 + 0.2, 0.1::real | [NaN, -Infinity, 0.3, 0.1]
            POSTGRESQL | ARRAY[1, 2], INTERVAL '1 day', 'ab'::bytea, 1234.5::money, 1 AS a, 2 AS a | [{1,2}, 1 day, \\x6162, 1234.50, 1, 2]
            DUCKDB     | 'NaN'::double, 2::hugeint * 9223372036854775807, 1e20::double | [NaN, 18446744073709551614, 100000000000000000000]
            DUCKDB     | [1, 2], INTERVAL 1 DAY, {a: 1}, array_value(1, 2), NULL, 'ab'::blob, 1 AS a, 2 AS a | [[1, 2], 1 day, {'a': 1}, [1, 2], null, ab, 1, 2]
            SQLITE     | x'6162', 9e999, 0.1 + 0.2, 'a "b"' AS "c ""d"" e" | [\\x6162, Infinity, 0.3, a "b"]
            """)
    void oddValuesAreSensible(Dialect dialect, String values, String expected) {
        assertThat(firstRow(SHOPS.get(dialect), "SELECT " + values)).hasToString(expected);
    }

    @ParameterizedTest
    @EnumSource
    void cutsOnlyPastTheRowCapAndKeepsTheOrder(Dialect dialect) {
        Rows whole = rows(run(SHOPS.get(dialect), upTo(1000) + "SELECT i FROM n"));
        Rows cut = rows(run(SHOPS.get(dialect), upTo(1001) + "SELECT i, 'x' FROM n ORDER BY i DESC"));

        assertThat(whole.truncated()).isFalse();
        assertThat(cut.truncated()).isTrue();
        assertThat(cut.rows())
                .extracting(row -> row.get(0))
                .isEqualTo(IntStream.range(0, 1000)
                        .mapToObj(index -> 1001L - index)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void cutsABillionRows(Dialect dialect) {
        Rows result = rows(run(SHOPS.get(dialect), upTo(1000) + "SELECT a.i FROM n a, n b, n c"));

        assertThat(result.rows()).hasSize(1000);
        assertThat(result.truncated()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void cutsWideRowsToTheCapOnBytes(Dialect dialect) {
        Rows result = rows(run(SHOPS.get(dialect), upTo(400) + "SELECT " + text(dialect, "100000 + i") + " FROM n"));

        assertThat(result.truncated()).isTrue();
        assertThat(result.rows()).hasSize(8);
        assertThat(Json.bytes(result.rows()).length).isLessThan(900_000);
    }

    @ParameterizedTest
    @EnumSource
    void refusesAHugeCell(Dialect dialect) {
        String cell = dialect == Dialect.SQLITE ? "zeroblob(100000000)" : text(dialect, "100000000 + id");

        assertThat(run(SHOPS.get(dialect), "SELECT " + cell + " FROM sale WHERE id = 1"))
                .isInstanceOf(TooExpensive.class);
        assertThat(firstRow(SHOPS.get(dialect), "SELECT 1")).containsExactly(1L);
    }

    @ParameterizedTest
    @EnumSource
    void stopsEndlessRecursion(Dialect dialect) {
        Sql endless = Sql.of(COUNTING.formatted("") + "SELECT count(*) FROM n");

        assertThat(SHOPS.get(dialect).query(endless, 10, 1000, Duration.ofMillis(200)))
                .isEqualTo(Engine.TOO_SLOW);
        assertThat(firstRow(SHOPS.get(dialect), "SELECT 1")).containsExactly(1L);
    }

    @ParameterizedTest
    @EnumSource
    void writesNothing(Dialect dialect) {
        List<String> writes = List.of(
                "DELETE FROM sale",
                "DELETE FROM sale RETURNING id",
                "SELECT 1) AS a) AS b) AS c; COMMIT; DELETE FROM sale; SELECT * FROM (SELECT * FROM (SELECT * FROM (SELECT 1");

        for (String write : writes) {
            assertThat(run(SHOPS.get(dialect), write)).as(write).isInstanceOf(Invalid.class);
        }
        assertThat(firstRow(SHOPS.get(dialect), "SELECT count(*) FROM sale")).containsExactly(3L);
    }

    @Test
    void duckDbReadsNoOtherFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("other.csv"), "a\n1\n");
        Warehouse duck = SHOPS.get(Dialect.DUCKDB);

        assertThat(run(duck, "SELECT * FROM '" + file + "'")).isInstanceOf(Invalid.class);
        assertThat(run(duck, "SELECT * FROM read_text(?)", file.toString())).isInstanceOf(Invalid.class);
        assertThat(firstRow(duck, "SELECT current_setting('lock_configuration')"))
                .containsExactly(true);
    }

    @ParameterizedTest
    @EnumSource
    void aMissingNameIsDrift(Dialect dialect) {
        for (String sql : List.of("SELECT \"gone\" FROM sale", "SELECT s.\"gone\" FROM sale s", "SELECT 1 FROM gone")) {
            assertThat(run(SHOPS.get(dialect), sql)).isInstanceOfSatisfying(Invalid.class, invalid -> {
                assertThat(invalid.drift()).as(invalid.message()).isTrue();
                assertThat(invalid.message()).contains("gone").doesNotContain("buyer", "amount");
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            POSTGRESQL | CAST(buyer AS integer)            | invalid input syntax for type integer (value withheld)
            POSTGRESQL | buyer::regclass                   | schema (value withheld)
            POSTGRESQL | 1 / (id - 1)                      | division by zero
            POSTGRESQL | buyer + 1                         | operator does not exist: text + integer
            DUCKDB     | CAST(buyer AS integer)            | A value could not be converted to the type that the query needs.
            DUCKDB     | error(buyer)                      | A function or operator was given a value that it does not accept.
            SQLITE     | json_extract('{}', buyer)         | bad JSON path (value withheld)
            SQLITE     | nothing_like(buyer)               | no such function: nothing_like
            """)
    void errorsHoldNoData(Dialect dialect, String expression, String message) {
        assertThat(run(SHOPS.get(dialect), "SELECT " + expression + " FROM sale"))
                .isEqualTo(new Invalid(message, false));
    }
}
