package dev.candor.cli.introspect;

import static dev.candor.cli.outline.Drafts.candor;
import static dev.candor.cli.outline.Drafts.rows;
import static dev.candor.cli.outline.Drafts.sensitive;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.outline.Drafts.Printed;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IntrospectionTest {
    private static Contract introspect(TestDatabase database) throws Exception {
        Contract contract = candor("introspect", database.url()).contract();
        assertThat(Warehouse.schemaOf(SourceAddress.parse(database.url())).drift(contract))
                .isEmpty();
        return contract;
    }

    private static Contract introspect(Dialect dialect, String script) throws Exception {
        return introspect(TestDatabase.create(dialect, script));
    }

    @ParameterizedTest
    @EnumSource
    void awkwardNamesLoadAndCanBeQueried(Dialect dialect) throws Exception {
        List<String> names = List.of(
                "null",
                "No",
                "007",
                "a: b #c",
                "<<",
                "цена",
                "x.y",
                " lead",
                "it's",
                "q\"t",
                "a\nb",
                "~",
                "[z], {w}",
                "😀\u0085\\");
        String columns = names.stream()
                .map(name -> '"' + name.replace("\"", "\"\"") + "\" INTEGER UNIQUE")
                .collect(Collectors.joining(", "));
        var database = TestDatabase.create(dialect, """
                CREATE TABLE "Order Lines" (%s);
                CREATE TABLE "v1.注文" (line INTEGER REFERENCES "Order Lines" ("x.y"));
                INSERT INTO "Order Lines" ("x.y", "null") VALUES (1, 7); INSERT INTO "v1.注文" VALUES (1)
                """.formatted(columns));

        Contract contract = introspect(database);

        assertThat(contract.table("Order Lines").columns().keySet()).containsExactlyElementsOf(names);
        assertThat(contract.tables().values())
                .flatExtracting(Table::refs)
                .extracting(ForeignKey::toColumns)
                .containsExactly(List.of("x.y"));
        assertThat(rows(
                        contract,
                        database.url(),
                        "SELECT \"null\" FROM \"Order Lines\" JOIN \"v1.注文\" ON line = \"x.y\""))
                .containsExactly(List.of(7L));
    }

    @ParameterizedTest
    @EnumSource
    void carriesKeysAndCheckedValues(Dialect dialect) throws Exception {
        Contract contract = introspect(dialect, """
                CREATE TABLE shelf (aisle INTEGER, slot INTEGER, code TEXT NOT NULL UNIQUE, PRIMARY KEY (slot, aisle));
                CREATE TABLE item (
                  id INTEGER PRIMARY KEY, aisle INTEGER, slot INTEGER, code TEXT REFERENCES shelf (code),
                  origin VARCHAR(9) CHECK (origin IN ('NO', 'null', '1.10', 'it''s', '')),
                  size INTEGER CHECK (size IS NULL OR size = 1 OR size = 2),
                  tone TEXT CHECK (lower(tone) IN ('a', 'b')),
                  shape TEXT CHECK (shape NOT IN ('a', 'b')),
                  grade TEXT CHECK (grade IN ('a', 'b') OR id > 3),
                  UNIQUE (aisle, code), FOREIGN KEY (slot, aisle) REFERENCES shelf)
                """);

        Table item = contract.table("item");
        assertThat(contract.table("shelf").primaryKey()).containsExactly("slot", "aisle");
        assertThat(contract.table("shelf").column("code").nullable()).isFalse();
        assertThat(item.uniqueKeys()).containsExactly(List.of("aisle", "code"));
        assertThat(item.refs())
                .containsExactly(
                        new ForeignKey("item", List.of("code"), "shelf", List.of("code")),
                        new ForeignKey("item", List.of("slot", "aisle"), "shelf", List.of("slot", "aisle")));
        assertThat(item.column("origin").allowed()).containsExactly("NO", "null", "1.10", "it's", "");
        assertThat(item.column("size").allowed()).containsExactly("1", "2");
        assertThat(List.of("tone", "shape", "grade"))
                .allMatch(name -> item.column(name).allowed().isEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void followsPersonalDataThroughViewsRefsAndGeneratedColumns(Dialect dialect) throws Exception {
        Contract contract = introspect(dialect, """
                CREATE TABLE customer (id INTEGER PRIMARY KEY, name TEXT, email TEXT UNIQUE, city TEXT, spent INTEGER,
                  search TEXT GENERATED ALWAYS AS (lower(email)) VIRTUAL, town TEXT GENERATED ALWAYS AS (lower(city)) VIRTUAL);
                CREATE TABLE ticket (id INTEGER, opened_by TEXT REFERENCES customer (email));
                CREATE VIEW z_reach AS SELECT id, city, name, email AS target FROM customer;
                CREATE VIEW a_again AS SELECT city, upper(target) AS shout FROM z_reach;
                CREATE VIEW everything AS SELECT * FROM customer;
                CREATE VIEW swapped AS SELECT email city FROM customer;
                CREATE VIEW listed (id, city) AS SELECT id, email FROM customer;
                CREATE VIEW stacked AS SELECT city FROM customer UNION SELECT email FROM customer;
                CREATE VIEW harmless AS SELECT upper(city) AS place, count(*) AS heads FROM customer GROUP BY city
                """);

        assertThat(sensitive(contract, "customer")).containsExactly("name", "email", "search");
        assertThat(sensitive(contract, "ticket")).containsExactly("opened_by");
        assertThat(sensitive(contract, "z_reach")).containsExactly("name", "target");
        assertThat(sensitive(contract, "a_again")).containsExactly("shout");
        assertThat(sensitive(contract, "everything")).containsExactly("name", "email", "search");
        assertThat(List.of("swapped", "listed", "stacked"))
                .allMatch(view -> sensitive(contract, view).equals(List.of("city")));
        assertThat(sensitive(contract, "harmless")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "DUCKDB"})
    void carriesSchemasCommentsAndEnums(Dialect dialect) throws Exception {
        Contract contract = introspect(dialect, """
                CREATE SCHEMA "Billing"; CREATE TYPE mood AS ENUM ('off', 'it''s, (so)');
                CREATE TABLE refund (id INTEGER); CREATE TABLE "Billing".refund (felt mood);
                COMMENT ON TABLE "Billing".refund IS 'Money back:
                # all of it'; COMMENT ON COLUMN "Billing".refund.felt IS '"How", it went'
                """);

        Table refund = contract.table("Billing.refund");
        assertThat(contract.tables()).containsKey("refund");
        assertThat(refund.purpose()).isEqualTo("Money back:\n# all of it");
        assertThat(refund.column("felt").meaning()).isEqualTo("\"How\", it went");
        assertThat(refund.column("felt").allowed()).containsExactly("off", "it's, (so)");
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "DUCKDB"})
    void withholdsWhatAViewGetsFromAFunctionOrAWholeRow(Dialect dialect) throws Exception {
        String functions = dialect == Dialect.POSTGRESQL ? """
                CREATE FUNCTION reach(int) RETURNS text AS 'SELECT email FROM customer WHERE id = $1' LANGUAGE sql;
                CREATE FUNCTION everyone() RETURNS TABLE (city text) AS 'SELECT email FROM customer' LANGUAGE sql;
                """ : """
                CREATE MACRO reach(n) AS (SELECT email FROM customer WHERE id = n);
                CREATE MACRO everyone() AS TABLE SELECT email AS city FROM customer;
                """;
        Contract contract = introspect(dialect, """
                CREATE TABLE customer (id INTEGER PRIMARY KEY, email TEXT, phone TEXT, city VARCHAR(20));
                CREATE TABLE sale (buyer INTEGER, cents INTEGER, made DATE);
                %s
                CREATE VIEW called AS SELECT cents AS amount, upper(reach(buyer)) AS target FROM sale;
                CREATE VIEW nested AS SELECT buyer, target FROM (SELECT buyer, reach(buyer) AS target FROM sale) s;
                CREATE VIEW fed AS SELECT e.city FROM customer c, everyone() e;
                CREATE VIEW whole AS SELECT id, CAST(c AS TEXT) AS dump FROM customer c;
                CREATE VIEW renamed AS SELECT b FROM customer c (a, b);
                CREATE VIEW spread AS SELECT u.x FROM customer c, unnest(ARRAY[c.email]) u (x);
                CREATE VIEW digits AS SELECT upper(city) AS town, CAST(phone AS BIGINT) AS dial FROM customer;
                CREATE VIEW harmless (place, yr, total) AS WITH s (who, yr, cents) AS (
                    SELECT buyer, extract(year FROM made), CAST(cents AS NUMERIC(9, 2)) FROM sale WHERE cents IN (1, 2))
                  SELECT coalesce(trim(c.city), 'none'), s.yr, sum(s.cents) FILTER (WHERE NOT (s.who = 1))
                  FROM customer c JOIN s ON (s.who = c.id) JOIN (VALUES (1)) v (one) ON TRUE GROUP BY 1, 2
                """.formatted(functions));

        assertThat(sensitive(contract, "called")).containsExactly("target");
        assertThat(sensitive(contract, "nested")).containsExactly("target");
        assertThat(sensitive(contract, "fed")).containsExactly("city");
        assertThat(sensitive(contract, "whole")).containsExactly("dump");
        assertThat(sensitive(contract, "renamed")).containsExactly("b");
        assertThat(sensitive(contract, "spread")).containsExactly("x");
        assertThat(sensitive(contract, "digits")).containsExactly("dial");
        assertThat(sensitive(contract, "harmless")).isEmpty();
    }

    @Test
    void judgesAViewOfAnUnlistedTableByTheNamesThatItReads() throws Exception {
        Contract contract = introspect(Dialect.POSTGRESQL, """
                CREATE TABLE member (id int, email text) PARTITION BY RANGE (id);
                CREATE TABLE member_1 PARTITION OF member DEFAULT;
                CREATE VIEW reach AS SELECT id, email AS target FROM member_1
                """);

        assertThat(sensitive(contract, "reach")).containsExactly("target");
    }

    @Test
    void leavesSurrogateKeysOpenAndSeesPastPrefixesAndQuotedAliases() throws Exception {
        Contract contract = introspect(Dialect.SQLITE, """
                CREATE TABLE customer (c_addr_sk INT, address_key INT, api_key TEXT, c_name TEXT, c_manager TEXT, city TEXT);
                CREATE VIEW swapped AS SELECT c_name AS 'city' FROM customer
                """);

        assertThat(sensitive(contract, "customer")).containsExactly("api_key", "c_name", "c_manager");
        assertThat(sensitive(contract, "swapped")).containsExactly("city");
    }

    @Test
    void foldsPartitionsAndSeesThroughDomains() throws Exception {
        Contract contract = introspect(Dialect.POSTGRESQL, """
                CREATE DOMAIN tier AS text CHECK (VALUE IN ('gold', 'tin')); CREATE DOMAIN deep AS tier;
                CREATE TABLE member (id int PRIMARY KEY, email text, words tsvector, tier tier, deep deep, code int, live bool);
                CREATE UNIQUE INDEX ON member (code) WHERE live; CREATE UNIQUE INDEX ON member (tier) INCLUDE (code);
                CREATE TABLE visit (day date, member_id int) PARTITION BY RANGE (day);
                CREATE TABLE visit_rest PARTITION OF visit DEFAULT;
                ALTER TABLE visit_rest ADD FOREIGN KEY (member_id) REFERENCES member
                """);

        Table member = contract.table("member");
        assertThat(contract.tables()).containsOnlyKeys("member", "visit");
        assertThat(contract.table("visit").refs())
                .extracting(ForeignKey::toTable)
                .containsExactly("member");
        assertThat(member.uniqueKeys()).containsExactly(List.of("tier"));
        assertThat(member.column("tier").allowed()).containsExactly("gold", "tin");
        assertThat(member.column("deep").type()).isEqualTo(ColumnType.TEXT);
        assertThat(sensitive(contract, "member")).containsExactly("email", "words");
    }

    @Test
    void listsWhatALaxSqliteSchemaCannotPromise() throws Exception {
        var database = TestDatabase.create(Dialect.SQLITE, """
                CREATE TABLE Parent (Id INTEGER PRIMARY KEY, tag, odd DATA, big LONGINT, [my note] LONGTEXT CHECK ([my note] IN ('a')));
                CREATE TABLE child (a REFERENCES parent (ID), b REFERENCES parent (tag), c REFERENCES gone);
                CREATE VIEW broken AS SELECT * FROM gone; CREATE VIRTUAL TABLE notes USING fts5(body)
                """);

        Printed printed = candor("introspect", database.url(), "--name", "lax");

        Contract contract = printed.contract();
        assertThat(contract.name()).isEqualTo("lax");
        assertThat(contract.tables()).containsOnlyKeys("Parent", "child", "notes");
        assertThat(contract.table("Parent").column("big").type()).isEqualTo(ColumnType.INTEGER);
        assertThat(contract.table("Parent").column("my note").allowed()).containsExactly("a");
        assertThat(contract.table("child").refs())
                .containsExactly(new ForeignKey("child", List.of("a"), "Parent", List.of("Id")));
        assertThat(printed.out())
                .contains("child (b) to Parent: nothing says that its target is unique", "child to gone");
    }

    @Test
    void explainsASourceThatGivesNoContract(@TempDir Path folder) throws Exception {
        Printed empty = candor(
                "introspect",
                TestDatabase.create(Dialect.POSTGRESQL, "SELECT 1").url());
        Printed missing = candor("introspect", "jdbc:sqlite:" + folder.resolve("typo.db"));

        assertThat(empty.exit()).isOne();
        assertThat(empty.err()).contains("no table that this user may read");
        assertThat(missing.err()).contains("missing");
        assertThat(folder).isEmptyDirectory();
    }
}
