package dev.candor.tests.bench;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A made-up warehouse, of which a smaller one is the first tables. Each table has a metric and a dimension, and refers
 * to the first of its ten, which has a verified query.
 */
record ManyTables(int size) {
    private static final List<String> UNITS = List.of("""
            harbour airport clinic campus factory orchard theatre museum quarry bakery library stadium hotel garage
            vineyard studio pharmacy brewery ferry railway nursery laundry cinema foundry dairy marina kiosk gallery
            sawmill hostel canteen arcade fishery refinery academy chapel circus tannery aviary depot""".split("\\s+"));
    private static final List<String> THINGS = List.of("""
            shipment invoice refund booking ticket payment inspection repair lease permit voucher complaint deposit
            donation visit transfer quote tender penalty grant rental audit claim loan purchase subscription
            reservation shift expense commission rebate warranty pledge levy premium toll wage bonus fine dividend
            receipt bid contract licence surcharge allowance retainer royalty stipend tariff""".split("\\s+"));
    private static final int FAMILY = 10;

    /** The table with this number, in words. */
    static String words(int number) {
        return UNITS.get(number / THINGS.size()) + " " + THINGS.get(number % THINGS.size());
    }

    static String table(int number) {
        return words(number).replace(' ', '_');
    }

    String name() {
        return "tables_" + size;
    }

    /** A transaction for each hundred tables, since PostgreSQL has too few locks for one of them all. */
    String sql() {
        List<String> statements = filled(1, """
                CREATE TABLE TABLE_ (id integer PRIMARY KEY, parent_id integer REFERENCES PARENT_ (id), status text NOT NULL,
                  made_on date NOT NULL, amount numeric(8, 2) NOT NULL, items integer NOT NULL);
                INSERT INTO TABLE_ VALUES (1, NULL, 'open', '2023-03-01', 10, 1), (2, NULL, 'closed', '2024-05-01', 20, 5);
                """).toList();
        return IntStream.iterate(0, first -> first < size, first -> first + 100)
                .mapToObj(first -> String.join("", statements.subList(first, Math.min(size, first + 100))))
                .collect(Collectors.joining("COMMIT; BEGIN;", "BEGIN;", "COMMIT;"));
    }

    String contract() {
        return "name: " + name() + "\ncontract_version: '1'\ndialect: sqlite\ntables:\n"
                + each(1, """
                          TABLE_:
                            purpose: One row for each WORDS_.
                            primary_key: [id]
                            columns:
                              id: {type: integer}
                              parent_id: {type: integer, ref: PARENT_.id}
                              status: {type: text, nullable: false, meaning: How far the WORDS_ has got.}
                              made_on: {type: date, nullable: false}
                              amount: {type: numeric, nullable: false, unit: USD}
                              items: {type: integer, nullable: false}
                        """)
                + "dimensions:\n"
                + each(1, "  TABLE__status: {column: TABLE_.status}\n")
                + "metrics:\n"
                + each(1, """
                          TABLE__value:
                            label: WORDS_ value
                            table: TABLE_
                            expr: SUM(amount)
                            time: TABLE_.made_on
                            dimensions: [TABLE__status]
                            when_not_to_use: It is not profit.
                        """)
                + "verified_queries:\n"
                + each(FAMILY, """
                          - questions: ['Which WORDS_ came first?']
                            sql: SELECT id FROM TABLE_ ORDER BY made_on, id LIMIT 1
                        """);
    }

    /** Each model is built from the one before it in its ten, and has two tests, a semantic model and a metric. */
    String dbtManifest() {
        return """
                {"metadata": {"dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json",
                              "project_name": "many", "adapter_type": "postgres"},
                 "nodes": {%s}, "semantic_models": {%s}, "metrics": {%s}}""".formatted(members("""
                "model.many.TABLE_": {"resource_type": "model", "name": "TABLE_", "database": "many", "schema": "public",
                  "description": "One row for each WORDS_.", "depends_on": {"nodes": ["model.many.EARLIER_"]},
                  "columns": {"id": {"name": "id", "data_type": "integer"},
                    "parent_id": {"name": "parent_id", "data_type": "integer"},
                    "status": {"name": "status", "data_type": "text"}, "made_on": {"name": "made_on", "data_type": "date"},
                    "amount": {"name": "amount", "data_type": "numeric"}}},
                "test.many.TABLE__unique": {"resource_type": "test", "name": "TABLE__unique", "config": {},
                  "attached_node": "model.many.TABLE_", "column_name": "id", "depends_on": {"nodes": ["model.many.TABLE_"]},
                  "test_metadata": {"name": "unique", "kwargs": {}}},
                "test.many.TABLE__parent": {"resource_type": "test", "name": "TABLE__parent", "config": {},
                  "attached_node": "model.many.TABLE_", "column_name": "parent_id",
                  "depends_on": {"nodes": ["model.many.PARENT_", "model.many.TABLE_"]},
                  "test_metadata": {"name": "relationships", "kwargs": {"field": "id"}}}"""), members("""
                "semantic_model.many.TABLE_": {"name": "TABLE_", "depends_on": {"nodes": ["model.many.TABLE_"]},
                  "defaults": {"agg_time_dimension": "made_on"},
                  "entities": [{"name": "TABLE_", "type": "primary", "expr": "id"},
                    {"name": "PARENT_", "type": "foreign", "expr": "parent_id"}],
                  "dimensions": [{"name": "made_on", "type": "time"}, {"name": "status", "type": "categorical"}],
                  "measures": [{"name": "TABLE__amount", "agg": "sum", "expr": "amount"}]}"""), members("""
                "metric.many.TABLE__value": {"name": "TABLE__value", "type": "simple",
                  "type_params": {"measure": {"name": "TABLE__amount"}}}"""));
    }

    private String members(String template) {
        return filled(1, template).collect(Collectors.joining(",\n"));
    }

    private String each(int step, String template) {
        return filled(step, template).collect(Collectors.joining());
    }

    private Stream<String> filled(int step, String template) {
        return IntStream.iterate(0, number -> number < size, number -> number + step)
                .mapToObj(number -> template.replace("TABLE_", table(number))
                        .replace("PARENT_", table(number - number % FAMILY))
                        .replace("EARLIER_", number % FAMILY == 0 ? "none" : table(number - 1))
                        .replace("WORDS_", words(number)));
    }
}
