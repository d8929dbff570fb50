package dev.candor.cli.dbt;

import static dev.candor.cli.outline.Drafts.candor;
import static dev.candor.cli.outline.Drafts.sensitive;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.outline.Drafts;
import dev.candor.cli.outline.Drafts.Printed;
import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import dev.candor.message.MetricQuery;
import dev.candor.metrics.CompiledQuery;
import dev.candor.metrics.Rulebook;
import dev.candor.testing.Shared;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DbtImportTest {
    private static Path travel;
    private static Printed printed;
    private static Contract contract;

    @BeforeAll
    static void importTravel() throws Exception {
        travel = Path.of(DbtImportTest.class.getResource("/dbt/travel").toURI());
        printed = candor("import", "dbt", travel.toString());
        contract = printed.contract();
    }

    @Test
    void carriesModelsAndWhatIsPromisedOfEveryRow() {
        Table trips = contract.table("fct_trips");

        assertThat(contract.tables()).containsOnlyKeys("fct_trips", "legs", "ports", "stg_trips");
        assertThat(contract.table("stg_trips").certified()).isFalse();
        assertThat(trips.purpose()).isEqualTo("One row per trip.");
        assertThat(trips.column("class").allowed()).containsExactly("NO", "it's");
        assertThat(trips.column("state").allowed()).isEmpty();
        assertThat(trips.uniqueKeys()).isEmpty();
        assertThat(contract.table("legs").primaryKey()).containsExactly("trip_id", "position");
        assertThat(contract.table("legs").refs())
                .extracting(ForeignKey::toTable)
                .containsExactly("fct_trips");
        assertThat(contract.metrics().get("oslo_share").lineage()).containsExactly("app.trips", "stg_trips", "trips");
    }

    @Test
    void entitiesWinOverTests() {
        assertThat(contract.table("ports").primaryKey()).containsExactly("id");
        assertThat(contract.table("ports").uniqueKeys()).containsExactly(List.of("code"));
        assertThat(contract.table("fct_trips").refs())
                .extracting(ForeignKey::toColumns)
                .containsOnly(List.of("id"));
    }

    @Test
    void personalTagsFollowTheLineage() {
        assertThat(sensitive(contract, "fct_trips")).containsExactly("badge", "remark", "badge_start");
        assertThat(contract.dimensions()).doesNotContainKey("badge_start");
    }

    @Test
    void metricsKeepTheirJoinsAndTheirArithmetic() throws Exception {
        var database = TestDatabase.create(Dialect.POSTGRESQL, """
                CREATE TABLE ports AS SELECT * FROM (VALUES (1, 'Oslo'), (2, 'Kiel')) AS p (id, city);
                CREATE TABLE fct_trips AS SELECT *, DATE '2024-01-01' AS left_on
                FROM (VALUES (1, 1, 2, 25, 2), (2, 2, 1, 75, 4)) AS t (id, origin_id, destination_id, fare, seats)
                """);
        Access access = Access.unrestricted(contract);
        var query = new MetricQuery(
                List.of("seat_fares", "oslo_fares", "oslo_share", "seats_sold"),
                List.of("origin_city"),
                null,
                List.of(),
                null,
                null,
                List.of("origin_city"),
                null);
        CompiledQuery compiled = Rulebook.of(contract).metrics().compile(access, query, LocalDate.of(2025, 1, 1));

        try (var warehouse = new Warehouse(contract, SourceAddress.parse(database.url()), 1)) {
            assertThat(compiled.present(Drafts.rows(contract, warehouse, compiled.sql()), false, List.of())
                            .rows())
                    .hasToString("[[Kiel, 18, 75, 0, 4], [Oslo, 12, 0, 1, 2]]");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Metric round_trips    | in two ways
            Metric busy_fares     | is no column
            Metric filled         | fills empty periods with 5
            Metric dozing         | pg_sleep
            Metric double_dozing  | uses dozing
            Metric fallback       | coalesce
            Metric since_new_year | start of a period
            Metric mean_total     | never averaged
            Metric circular       | made of itself
            Measure spare         | no metric uses it
            Table scratch         | ephemeral
            Test state_values     | lets some rows fail
            Test recent_unique    | lets some rows fail
            """)
    void listsWhatItLeavesOut(String subject, String reason) {
        assertThat(printed.out().lines())
                .filteredOn(line -> line.startsWith("# - " + subject + ":"))
                .singleElement()
                .asString()
                .contains(reason);
        assertThat(contract.metrics()).doesNotContainKey(subject.replace("Metric ", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "postgres"     | "snowflake"    | adapter is `snowflake`
            /manifest/     | /catalog/      | is not a dbt manifest
            "sources": {   | "sources": {{  | is not valid JSON at line
            "sources": {   | "sources": 1, "x": { | is not laid out as dbt writes it at line
            """)
    void explainsABadManifest(String original, String changed, String message, @TempDir Path folder)
            throws IOException {
        Files.writeString(
                folder.resolve("manifest.json"),
                Files.readString(travel.resolve("manifest.json")).replace(original, changed));

        Printed refused = candor("import", "dbt", folder.toString());

        assertThat(refused.exit()).isOne();
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(message);
    }

    @Test
    void readsTheNumbersThatOnlyPythonWrites(@TempDir Path folder) throws IOException {
        String manifest = Files.readString(travel.resolve("manifest.json"))
                .replace("\"pii\": false", "\"pii\": false, \"range\": [NaN, -Infinity]");
        Files.writeString(folder.resolve("manifest.json"), manifest);

        assertThat(manifest).contains("NaN");
        assertThat(candor("import", "dbt", folder.toString()).out()).isEqualTo(printed.out());
    }

    @Test
    void refusesFilesPastTheLimits(@TempDir Path folder) throws IOException {
        assertThat(candor("import", "dbt", folder.toString()).err()).contains("no manifest.json");

        Path manifest = Files.writeString(folder.resolve("manifest.json"), "{\"macros\": " + "[".repeat(101));
        assertThat(candor("import", "dbt", folder.toString()).err()).contains("deeper than the limit of 100");

        try (var sparse = new RandomAccessFile(manifest.toFile(), "rw")) {
            sparse.setLength(257L << 20);
        }
        assertThat(candor("import", "dbt", folder.toString()).err()).contains("limit of 256 MB");
    }

    @Test
    void carriesEveryMetricOfTheSemanticJaffleShop() {
        Contract jaffle = candor(
                        "import", "dbt", Shared.path("data/dbt/jaffle_semantic").toString())
                .contract();

        assertThat(jaffle.metrics()).hasSize(19);
        assertThat(jaffle.metrics().get("revenue").lineage())
                .contains("ecom.raw_items", "stg_order_items")
                .endsWith("order_items");
        assertThat(jaffle.metrics().get("revenue").dimensions())
                .contains("location_name", "customer_type", "product_type");
        assertThat(sensitive(jaffle, "customers")).containsExactly("customer_name");
    }

    @Test
    void readsTheClassicJaffleShopWithNoCatalog() {
        Contract jaffle = candor(
                        "import", "dbt", Shared.path("data/dbt/jaffle_classic").toString())
                .contract();

        assertThat(jaffle.table("transactions").refs())
                .extracting(ForeignKey::toTable)
                .containsExactly("orders");
        assertThat(jaffle.table("orders").column("status").allowed()).hasSize(5);
        assertThat(sensitive(jaffle, "customers")).containsExactly("first_name", "last_name");
    }
}
