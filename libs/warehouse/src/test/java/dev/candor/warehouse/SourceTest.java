package dev.candor.warehouse;

import static dev.candor.warehouse.Sources.firstRow;
import static dev.candor.warehouse.Sources.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.QueryOutcome.Invalid;
import dev.candor.warehouse.QueryOutcome.Unavailable;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sessions, outages and drift. */
class SourceTest {
    private static Path file(TestDatabase database) {
        return DatabaseFile.of(SourceAddress.parse(database.url())).path();
    }

    private static void assertOutage(QueryOutcome outcome, String cause) {
        assertThat(outcome)
                .isInstanceOfSatisfying(
                        Unavailable.class,
                        outage -> assertThat(outage.message()).contains(cause));
    }

    @Test
    void runsReadOnlyUnderTheContractsRoleAndSchema() throws Exception {
        var database = TestDatabase.create(Dialect.POSTGRESQL, """
                CREATE ROLE "Reader"; CREATE SCHEMA "Shop"; GRANT USAGE ON SCHEMA "Shop" TO "Reader";
                CREATE TABLE "Shop".sale (id int, buyer text); GRANT SELECT (id) ON "Shop".sale TO "Reader";
                CREATE SEQUENCE counter; GRANT ALL ON counter TO "Reader"
                """);
        String settings = "role: Reader\nschema: Shop\ntimezone: Asia/Kolkata";
        try (Warehouse warehouse = Sources.open(database, settings)) {
            assertThat(firstRow(warehouse, "SELECT current_user, count(id), TIMESTAMPTZ '2024-01-01Z'::text FROM sale"))
                    .containsExactly("Reader", 0L, "2024-01-01 05:30:00+05:30");
            assertThat(run(warehouse, "SELECT buyer FROM sale"))
                    .isEqualTo(new Invalid("permission denied for table sale", false));
            assertThat(run(warehouse, "SELECT nextval('counter')")).isInstanceOf(Invalid.class);
            assertThat(warehouse.schema().drift(Sources.contract(Dialect.POSTGRESQL, settings)))
                    .hasSize(2);
        }
        try (Warehouse warehouse = Sources.open(database, "role: nobody")) {
            assertOutage(run(warehouse, "SELECT 1"), "contract's role");
            assertOutage(run(warehouse, "SELECT 1"), "contract's role");
        }
    }

    @Test
    void duckDbUsesTheContractsSchemaAndZone() throws Exception {
        var database =
                TestDatabase.create(Dialect.DUCKDB, "CREATE SCHEMA shop; CREATE TABLE shop.sale AS SELECT 7 AS id");
        try (Warehouse warehouse = Sources.open(database, "schema: shop\ntimezone: Europe/Athens")) {
            assertThat(firstRow(warehouse, "SELECT id, hour(TIMESTAMPTZ '2024-01-01 00:00:00Z') FROM sale"))
                    .containsExactly(7L, 2L);
        }
    }

    @Test
    void recoversFromDroppedConnections() throws Exception {
        var database = TestDatabase.create(Dialect.POSTGRESQL, Sources.SHOP);
        try (Warehouse warehouse = Sources.open(database, "")) {
            assertOutage(run(warehouse, "SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(30)"), "dropped");
            Object idle = firstRow(warehouse, "SELECT pg_backend_pid()").get(0);
            database.execute("SELECT pg_terminate_backend(" + idle + ", 30000)");

            assertThat(firstRow(warehouse, "SELECT 1")).containsExactly(1L);
        }
    }

    @Test
    void namesTheCauseOfARefusedConnection() throws Exception {
        var database = TestDatabase.create(Dialect.POSTGRESQL, "SELECT 1");
        String elsewhere = database.url().replace("/test_", "/no_");
        String stranger = database.url().replace("user=postgres", "user=stranger&password=hunter2");

        assertThatThrownBy(() -> Warehouse.schemaOf(SourceAddress.parse(elsewhere)))
                .hasMessage("The server has no database of that name; check the source's URL.")
                .hasNoCause();
        assertThatThrownBy(() -> Warehouse.schemaOf(SourceAddress.parse(stranger)))
                .hasMessageStartingWith("The database does not let this user in");
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "DUCKDB"})
    void followsAFileThatGoesAndIsReplaced(Dialect dialect) throws Exception {
        var database = TestDatabase.create(dialect, Sources.SHOP);
        var rebuilt = TestDatabase.create(dialect, Sources.SHOP + ", (4, NULL, NULL, NULL, NULL)");
        try (Warehouse warehouse = Sources.open(database, "")) {
            assertThat(firstRow(warehouse, "SELECT count(*) FROM sale")).containsExactly(3L);
            Files.delete(file(database));
            assertOutage(run(warehouse, "SELECT count(*) FROM sale"), "missing");
            assertThat(file(database)).doesNotExist();

            Files.copy(file(rebuilt), file(database));
            assertThat(firstRow(warehouse, "SELECT count(*) FROM sale")).containsExactly(4L);

            Files.writeString(file(rebuilt), "Not a database, whatever its name says. ".repeat(500));
            Files.move(file(rebuilt), file(database), StandardCopyOption.REPLACE_EXISTING);
            assertOutage(run(warehouse, "SELECT count(*) FROM sale"), "check the source's path");
        }
    }

    @Test
    void namesAWrongPasswordAndAStoppedServer(@TempDir Path folder) throws Exception {
        Path rules = Files.writeString(
                folder.resolve("hba.conf"), "host all postgres all trust\nhost all all all scram-sha-256\n");
        Contract contract = Sources.contract(Dialect.POSTGRESQL, "");
        EmbeddedPostgres server = EmbeddedPostgres.builder()
                .setServerConfig("hba_file", rules.toString())
                .start();
        String url = "postgresql://ada:%s@localhost:" + server.getPort() + "/postgres";
        try (var right = new Warehouse(contract, SourceAddress.parse(url.formatted("p%40ss")), 1);
                var wrong = new Warehouse(contract, SourceAddress.parse(url.formatted("hunter2")), 1)) {
            try (server) {
                new TestDatabase(Dialect.POSTGRESQL, server.getJdbcUrl("postgres", "postgres"))
                        .execute("CREATE USER ada PASSWORD 'p@ss'");
                assertThat(firstRow(right, "SELECT current_user")).containsExactly("ada");
                assertOutage(run(wrong, "SELECT 1"), "refused the password");
            }
            assertOutage(run(right, "SELECT 1"), "check that it is running");
        }
    }

    @Test
    void aSourceOfAnotherDialectIsAnOutage() throws Exception {
        var address = SourceAddress.parse(
                TestDatabase.create(Dialect.SQLITE, Sources.SHOP).url());
        try (var warehouse = new Warehouse(Sources.contract(Dialect.DUCKDB, ""), address, 1)) {
            assertOutage(run(warehouse, "SELECT 1"), "dialect is duckdb and its source is sqlite");
        }
    }

    @ParameterizedTest
    @EnumSource
    void reportsDriftInListedColumnsAlone(Dialect dialect) throws Exception {
        var database = TestDatabase.create(dialect, Sources.SHOP);
        var address = SourceAddress.parse(database.url());
        Contract contract = Sources.contract(dialect, "");
        SourceSchema before = Warehouse.schemaOf(address);
        assertThat(before.drift(contract)).isEmpty();

        database.execute("ALTER TABLE sale ADD COLUMN note TEXT");
        assertThat(Warehouse.schemaOf(address).hash(contract)).isEqualTo(before.hash(contract));

        database.execute("DROP TABLE sale; CREATE TABLE sale (id INTEGER, amount TEXT)");
        SourceSchema after = Warehouse.schemaOf(address);
        assertThat(after.hash(contract)).isNotEqualTo(before.hash(contract));
        assertThat(after.drift(contract))
                .satisfiesExactly(
                        drift -> assertThat(drift).startsWith("Column sale.buyer is missing"),
                        drift -> assertThat(drift).startsWith("Column sale.amount is numeric in the contract and"));

        database.execute("DROP TABLE sale");
        assertThat(Warehouse.schemaOf(address).drift(contract))
                .singleElement()
                .asString()
                .startsWith("Table sale");
    }
}
