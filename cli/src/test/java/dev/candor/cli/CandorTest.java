package dev.candor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CandorTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int run(String... args) {
        return Candor.run(args, new PrintWriter(out), new PrintWriter(err));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                    | Missing required subcommand
            stauts                                | Did you mean: candor status
            ask --as-of 15/01/2026 revenue        | is not a date such as 2026-01-15
            ask --json --csv revenue              | Choose one of --json and --csv
            trail                                 | Give either a RUN_ID or --verify
            up --port 0                           | A port is a number from 1
            up postgresql://ada:hunter2@db/shop   | postgresql://ada:***@db/shop
            up jdbc:postgresql:a?password=hunter2 | password=***
            """)
    void wrongUsageIsExplainedWithoutPasswords(String line, String explanation) {
        assertThat(run(line.isEmpty() ? new String[0] : line.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(explanation).doesNotContain("hunter2");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aFailureIsOneSentence() {
        assertThat(run("up", "--state", folder.toString(), "--contracts", "no-such.yaml"))
                .isEqualTo(1);
        assertThat(err.toString()).startsWith("There is no file or folder ").hasLineCount(1);
    }

    @Test
    void statusNamesTheMistakesInAServedContract() throws IOException {
        Path contract = Files.writeString(folder.resolve("shop.yaml"), """
                name: shop
                contract_version: "1"
                dialect: sqlite
                tables: {sale: {sensitve: [id], columns: {id: {type: integer}}}}
                """);
        var setup = Map.of("contracts", contract.toString(), "sources", Map.of(), "variables", Map.of());
        Files.writeString(folder.resolve("setup.json"), Json.text(setup));

        assertThat(run("--state", folder.toString(), "status")).isZero();
        assertThat(err.toString()).contains("not in force", "shop.yaml:4: unknown key `sensitve`");
    }

    @Test
    void stateMayComeBeforeTheCommandAndLookingCreatesNothing() {
        Path state = folder.resolve("unused");

        assertThat(run("--state", state.toString(), "status", "--json")).isZero();

        JsonNode gateway = Json.read(out.toString(), JsonNode.class).at("/services/gateway");
        assertThat(gateway.get("pid").isNull()).isTrue();
        assertThat(gateway.get("log").asText()).endsWith("unused/logs/gateway.log");
        assertThat(state).doesNotExist();
    }

    @Test
    void completionKnowsEveryCommand() {
        assertThat(run("completion")).isZero();
        assertThat(out.toString())
                .contains("_picocli_candor_ask", "--contracts")
                .doesNotContain("alias compopt", "+o default");
    }
}
