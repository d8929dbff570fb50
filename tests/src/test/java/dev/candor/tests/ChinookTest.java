package dev.candor.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.stack.Settings;
import dev.candor.testing.Shared;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A database and a contract from elsewhere, on SQLite and, with snake_case names, on PostgreSQL. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ChinookTest {
    private static final Pattern NAME = Pattern.compile("\\b[A-Z][a-z]+([A-Z][a-z]+)*\\b");

    private Pipeline pipeline;

    @BeforeAll
    void start() throws Exception {
        Path contracts = Pipeline.scratch("chinook-contracts");
        Contract contract = ContractLoader.load(Shared.path("examples/chinook.yaml"));
        String yaml = Files.readString(Shared.path("examples/chinook.yaml"));
        Files.writeString(contracts.resolve("chinook.yaml"), yaml);
        Files.writeString(
                contracts.resolve("chinook_pg.yaml"),
                snakeCase(yaml, contract)
                        .replace("name: chinook", "name: chinook_pg")
                        .replace("dialect: sqlite", "dialect: postgresql"));
        String script = Files.readString(Shared.path("data/chinook/chinook-postgresql.sql"));
        var postgres = TestDatabase.create(Dialect.POSTGRESQL, script.substring(script.indexOf("CREATE TABLE")));
        Map<String, String> variables =
                new HashMap<>(SourceAddress.parse(postgres.url()).environment("chinook_pg"));
        variables.putAll(
                SourceAddress.parse(Shared.path("data/chinook/chinook.sqlite").toString())
                        .environment("chinook"));
        pipeline = Pipeline.start("chinook", Settings.serving(contracts, variables));
    }

    @AfterAll
    void stop() throws IOException {
        if (pipeline != null) {
            pipeline.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinook", "chinook_pg"})
    void answersAndRefusesWithNoModel(String contract) throws Exception {
        assertThat(pipeline.ask(Map.of("contract", contract, "question", "What is our total revenue?"))
                        .answer())
                .contains("$2,328.60");
        assertThat(pipeline.ask(Map.of(
                                "contract",
                                contract,
                                "sql",
                                "WITH c AS (SELECT Email AS e FROM Customer) SELECT e FROM c"))
                        .reasonCode())
                .contains("pii");
        assertThat(pipeline.ask(Map.of("contract", contract, "question", "How many playlists are there?"))
                        .reasonCode())
                .contains("uncertified");
        try (Topics topics = pipeline.topics()) {
            topics.send("candor.questions", """
                    {"contract": "%1$s", "correlation_id": "%1$s",
                     "metric_query": {"metrics": ["revenue"], "time": {"from": "2024-01-01", "before": "2025-01-01"}}}
                    """.formatted(contract).getBytes(UTF_8));
            assertThat(topics.answerTo("candor.answers", contract).rows())
                    .containsExactly(List.of(new BigDecimal("477.53")));
        }
    }

    private static String snakeCase(String yaml, Contract contract) {
        Set<String> names = new HashSet<>(contract.tables().keySet());
        contract.tables().values().forEach(table -> names.addAll(table.columns().keySet()));
        return NAME.matcher(yaml)
                .replaceAll(name -> names.contains(name.group())
                        ? name.group().replaceAll("(?<=.)([A-Z])", "_$1").toLowerCase(Locale.ROOT)
                        : name.group());
    }
}
