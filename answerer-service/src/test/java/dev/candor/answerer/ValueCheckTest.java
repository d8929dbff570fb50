package dev.candor.answerer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.answerer.source.OwnQueries;
import dev.candor.answerer.source.Read;
import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import dev.candor.guard.Ruling;
import dev.candor.message.Basis;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.testing.TestDatabase;
import dev.candor.text.Words;
import dev.candor.warehouse.QueryOutcome;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ValueCheckTest {
    private static final String SCRIPT = """
            CREATE TABLE town (name TEXT, size TEXT);
            INSERT INTO town VALUES ('Oslo', '70'), ('Bergen', 'n/a');
            CREATE VIEW endless AS
              WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 - i FROM n) SELECT CAST(i AS TEXT) AS name FROM n
            """;

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void tellsAValueThatARowHasFromOneThatNoneHas(Dialect dialect) throws Exception {
        assertThat(check(dialect, "town", Duration.ofMinutes(1), "name IN ('Oslo', 'Bergen')"))
                .isEqualTo(new ValueCheck.Confirmed());
        assertThat(check(dialect, "town", Duration.ofMinutes(1), "name IN ('Oslo', 'Bergn')"))
                .isInstanceOfSatisfying(
                        ValueCheck.Refuted.class,
                        refuted -> assertThat(refuted.violations())
                                .extracting(Violation::message)
                                .containsExactly("No row that you can see has the value 'Bergn' in town.name."));
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aLookUpThatRunsOutOfTimeConfirmsNothing(Dialect dialect) throws Exception {
        assertThat(check(dialect, "endless", Duration.ofMillis(100), "name = 'Oslo'"))
                .isInstanceOfSatisfying(
                        ValueCheck.Unchecked.class,
                        unchecked -> assertThat(unchecked.failure()).isInstanceOf(QueryOutcome.TooExpensive.class));
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aLookUpThatTheDatabaseRejectsConfirmsNothing(Dialect dialect) throws Exception {
        assertThat(check(dialect, "dropped", Duration.ofMinutes(1), "name = 'Oslo'"))
                .isInstanceOfSatisfying(
                        ValueCheck.Unchecked.class,
                        unchecked -> assertThat(unchecked.failure()).isInstanceOf(QueryOutcome.Invalid.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        POSTGRESQL | lower(name) = '%s'                | oslo | Oslo
        POSTGRESQL | upper(trim(name)) = upper('%s')   | oslo | osloo
        POSTGRESQL | name ILIKE '%s'                   | OSLO | osl
        POSTGRESQL | name = '%s' COLLATE "C"           | Oslo | oslo
        SQLITE     | name = '%s' COLLATE NOCASE        | oslo | osl
        SQLITE     | name NOT LIKE '%s'                | oslo | osl
        SQLITE     | CAST(name AS TEXT) IN ('%s')      | Oslo | oslo
        DUCKDB     | name = '%s' COLLATE NOCASE        | oslo | osl
        DUCKDB     | name COLLATE NOCASE = lower('%s') | OSLO | osl
        DUCKDB     | name LIKE '%s'                    | Z%   | oslo
        """)
    void comparesAsTheQueryDoes(Dialect dialect, String condition, String sound, String mistaken) throws Exception {
        assertThat(check(dialect, "town", Duration.ofMinutes(1), condition.formatted(sound)))
                .isEqualTo(new ValueCheck.Confirmed());
        assertThat(check(dialect, "town", Duration.ofMinutes(1), condition.formatted(mistaken)))
                .isInstanceOf(ValueCheck.Refuted.class);
    }

    @ParameterizedTest
    @CsvSource({
        "size < 80, true",
        "80 > size, true",
        "size > 50, false",
        "size < 100, false",
        "size BETWEEN 8 AND 90, false"
    })
    void onSqliteMixedTextMeetsANumberOnlyIfNoRowIsMisplaced(String condition, boolean sound) throws Exception {
        assertThat(check(Dialect.SQLITE, "town", Duration.ofMinutes(1), condition))
                .isInstanceOf(sound ? ValueCheck.Confirmed.class : ValueCheck.Refuted.class);
    }

    private static ValueCheck.Outcome check(Dialect dialect, String table, Duration timeLimit, String condition)
            throws Exception {
        Contract contract = ContractLoader.parse("""
                name: towns
                contract_version: "1"
                dialect: %s
                tables:
                  %s:
                    columns:
                      name: {type: text}
                      size: {type: text, allowed: ["30", "70", n/a]}
                """.formatted(Words.of(dialect), table), "towns.yaml");
        var address = SourceAddress.parse(TestDatabase.create(dialect, SCRIPT).url());
        try (var warehouse = new Warehouse(contract, address, 1)) {
            var queries = new OwnQueries(
                    Access.unrestricted(contract),
                    read -> warehouse.query(read.jdbc(), read.maxRows(), read.maxBytes(), timeLimit),
                    Read.Purpose.LOOKUP);
            var draft = Sql.of("SELECT COUNT(*) FROM " + table + " WHERE " + condition);
            var query = (Ruling.Approved) new Guard(contract).check(Access.unrestricted(contract), draft, Set.of());
            return new ValueCheck(queries, Basis.CALLER_SQL, column -> List.of())
                    .check(ValueCheck.textFilters(query, value -> true), query.misplacedRows());
        }
    }
}
