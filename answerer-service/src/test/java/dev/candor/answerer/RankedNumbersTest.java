package dev.candor.answerer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import dev.candor.guard.Ruling;
import dev.candor.message.Sql;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankedNumbersTest {
    private static final Contract CONTRACT = ContractLoader.parse("""
            name: towns
            contract_version: "1"
            dialect: duckdb
            tables:
              town:
                columns: {id: {type: integer}, size: {type: text}}
            """, "towns.yaml");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        true  | SELECT id FROM town ORDER BY size DESC LIMIT 1
        true  | SELECT size AS s FROM town ORDER BY s
        true  | SELECT size FROM town UNION SELECT size FROM town ORDER BY 1
        true  | SELECT MAX(NULLIF(size, 'n/a')) FROM town
        true  | SELECT MIN(CASE WHEN id > 1 THEN size END) FROM town
        true  | WITH t AS (SELECT size AS s FROM town) SELECT MAX(s) FROM t
        true  | SELECT id FROM town WHERE size = (SELECT MAX(size) FROM town)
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
        false | 2023 2024
        false | 1.5 1.50 2
        false | 0171 10001 981
        false | 1 10 2 3 4 T2P B3S EH4 N1
        false | 9 Oslo
        false | Oslo Bergen
        """)
    void doubtsOnlyQuantitiesThatTextMisranks(boolean doubted, String values) {
        assertThat(doubts("SELECT MAX(size) FROM town", List.of(values.split(" ", -1))))
                .isEqualTo(doubted);
    }

    private static boolean doubts(String sql, List<String> values) {
        var query = (Ruling.Approved) new Guard(CONTRACT).check(Access.unrestricted(CONTRACT), Sql.of(sql), Set.of());
        return !RankedNumbers.check(query, column -> values).isEmpty();
    }
}
