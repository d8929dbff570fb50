package dev.candor.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Sql;
import dev.candor.testing.TestDatabase;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Warehouses on real databases, under a one-table contract. */
final class Sources {
    static final String SHOP = """
            CREATE TABLE sale (id INTEGER PRIMARY KEY, buyer TEXT, amount NUMERIC(10, 2), sold DATE, paid BOOLEAN);
            INSERT INTO sale VALUES (1, 'ada@example.org', 10.50, '2024-01-31', TRUE),
                                    (2, 'bo@example.org', 2.25, '2024-02-01', FALSE),
                                    (3, NULL, NULL, NULL, NULL)
            """;

    private Sources() {}

    static Contract contract(Dialect dialect, String settings) {
        return ContractLoader.parse("""
                name: shop
                contract_version: "1"
                dialect: %s
                %s
                tables:
                  sale:
                    columns:
                      id: {type: integer}
                      buyer: {type: text}
                      amount: {type: numeric}
                      doubled: {type: numeric, expr: amount * 2}
                """.formatted(dialect.name().toLowerCase(Locale.ROOT), settings), "shop.yaml");
    }

    static Warehouse open(TestDatabase database, String settings) {
        return new Warehouse(contract(database.dialect(), settings), SourceAddress.parse(database.url()), 2);
    }

    static QueryOutcome run(Warehouse warehouse, String sql, Object... params) {
        return warehouse.query(new Sql(sql, List.of(params)), 1000, 900_000, Duration.ofSeconds(60));
    }

    static QueryOutcome.Rows rows(QueryOutcome outcome) {
        assertThat(outcome).isInstanceOf(QueryOutcome.Rows.class);
        return (QueryOutcome.Rows) outcome;
    }

    static List<Object> firstRow(Warehouse warehouse, String sql, Object... params) {
        return rows(run(warehouse, sql, params)).rows().get(0);
    }
}
