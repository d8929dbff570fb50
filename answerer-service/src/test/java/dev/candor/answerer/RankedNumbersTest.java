package dev.candor.answerer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.candor.answerer.source.OwnQueries;
import dev.candor.answerer.source.Read;
import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import dev.candor.guard.Ruling;
import dev.candor.message.Sql;
import dev.candor.testing.TestDatabase;
import dev.candor.text.Words;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RankedNumbersTest {
    private static final String CONTRACT = """
            name: towns
            contract_version: "1"
            dialect: %s
            tables:
              town:
                columns: {id: {type: integer}, size: {type: text}, name: {type: text}, dropped: {type: text}}
            """;
    private static final String SCRIPT = """
            CREATE TABLE town (id INTEGER, size TEXT, name TEXT);
            INSERT INTO town VALUES (1, '9', 'Oslo'), (2, '10', 'Bergen'), (3, NULL, NULL)
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        true  | SELECT id FROM town ORDER BY size DESC LIMIT 1
        true  | SELECT size AS s FROM town ORDER BY s
        true  | SELECT size FROM town UNION SELECT size FROM town ORDER BY 1
        true  | SELECT MAX(NULLIF(size, 'n/a')) FROM town
        true  | SELECT MIN(CASE WHEN id > 1 THEN size END) FROM town
        true  | WITH t AS (SELECT size AS s FROM town) SELECT MAX(s) FROM t
        true  | SELECT id FROM town WHERE size = (SELECT MAX(size) FROM town)
        true  | SELECT id FROM town ORDER BY size IS NULL, size DESC
        true  | SELECT id FROM town ORDER BY size COLLATE NOCASE
        true  | SELECT MAX(LOWER(REPLACE(size, ',', ''))) FROM town
        true  | SELECT MAX(v) FROM (SELECT TRIM(size) AS v FROM town UNION ALL SELECT name FROM town) AS t
        true  | WITH RECURSIVE t(v) AS (SELECT TRIM(size) FROM town UNION SELECT v FROM t) SELECT MAX(v) FROM t
        true  | SELECT RANK() OVER (ORDER BY size) FROM town
        true  | SELECT arg_max(id, size) FROM town
        true  | SELECT id FROM town WHERE size BETWEEN '5' AND '50'
        false | SELECT id FROM town ORDER BY CAST(size AS INTEGER)
        false | `SELECT id FROM town ORDER BY size || ''`
        false | SELECT size FROM town ORDER BY id, size
        false | SELECT MAX(id), COUNT(size) FROM town WHERE size = '9'
        """)
    void doubtsEachWayOfRankingAsText(boolean doubted, String sql) {
        assertThat(doubts(sql, List.of("9", "10"))).isEqualTo(doubted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        true  | 9 10
        true  | -1 -2
        true  | 0.5 9.5 10.5
        true  | 10 20 n/a
        true  | 9 10 n/a none
        true  | 950 1,200 80
        true  | $9 $10 $230
        true  | 9 10 230 75 05
        false | 2023 2024
        false | 10001 94105 94105-1234 60601 30301
        false | 1.2.3 1.10.0 2.0
        false | 1.5 1.50 2
        false | 0171 10001 981
        false | 1 10 2 3 4 T2P B3S EH4 N1
        false | 9 Oslo Bergen
        false | Oslo Bergen
        """)
    void doubtsOnlyQuantitiesThatTextMisranks(boolean doubted, String values) {
        assertThat(doubts("SELECT MAX(size) FROM town", List.of(values.split(" ", -1))))
                .isEqualTo(doubted);
    }

    @Test
    void aPlaceholderThatTheDraftLeavesOutIsNoDoubt() {
        List<String> years = List.of("1999", "2005", "");

        assertThat(doubts("SELECT MIN(size) FROM town", years)).isTrue();
        assertThat(doubts("SELECT MIN(size) FROM town WHERE size <> ''", years)).isFalse();
        assertThat(doubts("SELECT MIN(NULLIF(size, '')) FROM town", years)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void samplesAColumnThatNoProfileHas(Dialect dialect) throws Exception {
        Contract contract = contract(dialect);
        var address = SourceAddress.parse(TestDatabase.create(dialect, SCRIPT).url());
        try (var warehouse = new Warehouse(contract, address, 1)) {
            var queries = new OwnQueries(
                    Access.unrestricted(contract),
                    read -> warehouse.query(read.jdbc(), read.maxRows(), read.maxBytes(), Duration.ofMinutes(1)),
                    Read.Purpose.LOOKUP);
            var check = new RankedNumbers(queries, column -> List.of());

            assertThat(check.check(approved(contract, "SELECT MAX(size) FROM town")))
                    .isInstanceOf(ValueCheck.Refuted.class);
            assertThat(check.check(approved(contract, "SELECT MAX(name) FROM town")))
                    .isInstanceOf(ValueCheck.Confirmed.class);
            assertThat(check.check(approved(contract, "SELECT MAX(dropped) FROM town")))
                    .isInstanceOf(ValueCheck.Unchecked.class);
        }
    }

    private static boolean doubts(String sql, List<String> values) {
        Contract contract = contract(Dialect.DUCKDB);
        var queries = new OwnQueries(
                Access.unrestricted(contract),
                read -> fail("A profiled column needs no look-up."),
                Read.Purpose.LOOKUP);
        return new RankedNumbers(queries, column -> values).check(approved(contract, sql))
                instanceof ValueCheck.Refuted;
    }

    private static Contract contract(Dialect dialect) {
        return ContractLoader.parse(CONTRACT.formatted(Words.of(dialect)), "towns.yaml");
    }

    private static Ruling.Approved approved(Contract contract, String sql) {
        return (Ruling.Approved) new Guard(contract).check(Access.unrestricted(contract), Sql.of(sql), Set.of());
    }
}
