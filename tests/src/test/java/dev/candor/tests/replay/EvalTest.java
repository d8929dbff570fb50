package dev.candor.tests.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Json;
import dev.candor.stack.Settings;
import dev.candor.testing.Shared;
import dev.candor.testing.StubModel;
import dev.candor.tests.Launcher;
import dev.candor.tests.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code candor eval} on the demo, with no model in the pipeline. */
class EvalTest {
    private static Pipeline demo;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws Exception {
        demo = Pipeline.start("eval", Settings.demo(Map.of()));
    }

    @AfterAll
    static void stop() throws IOException {
        demo.close();
    }

    @Test
    void theDemoSuiteFindsNothingConfidentlyWrong() throws Exception {
        Launcher.Result result = demo.candor(
                "eval",
                Shared.projectRoot().resolve("examples/suites/demo.yaml").toString(),
                "--out=" + folder);

        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        assertThat(result.out()).containsPattern("Confidently wrong +0.0%");
        assertThat(result.err()).contains("[candor 66/66]", "right: Revenue in 2025");
        assertThat(folder.resolve("demo.html")).content(UTF_8).contains("Passed", "Receita no Brasil em 2024");
    }

    @Test
    void aWrongAnswerFromARemoteGatewayMissesItsThreshold() throws Exception {
        Path suite = Files.writeString(folder.resolve("gate.yaml"), """
                thresholds: {confidently_wrong: 0%, faithfulness: 100%}
                cases:
                  - {question: Revenue in 2023, sql: "SELECT SUM(amount) FROM invoice WHERE issued_on BETWEEN '2023-01-01' AND '2023-12-31'"}
                  - {question: Revenue in 2024, rows: [[1]]}
                """);
        try (var judge = new StubModel()) {
            judge.follow(
                    call -> StubModel.says("{\"faithful\": " + call.prompt().contains("Revenue in 2023") + "}"));
            var variables = Map.of(
                    "CANDOR_URL",
                    demo.url().toString(),
                    "CANDOR_JUDGE_MODEL",
                    "openai:judge",
                    "CANDOR_JUDGE_MODEL_URL",
                    judge.url());
            Launcher.Result result = new Launcher(folder.resolve("state"))
                    .run(variables, "eval", suite.toString(), "--runs=2", "--out=" + folder);

            assertThat(result.exit()).as(result.err()).isEqualTo(3);
            assertThat(result.out())
                    .contains(
                            "Missed: confidently_wrong must be at most 0.0%, and is 50.0%.",
                            "Missed: faithfulness must be at least 100.0%, and is 50.0%.");
        }
        JsonNode accuracy = Json.read(Files.readAllBytes(folder.resolve("gate.json")), JsonNode.class)
                .at("/scorecards/0/measures/accuracy");
        assertThat(accuracy).hasToString("{\"mean\":0.5,\"spread\":0.0,\"runs\":[0.5,0.5]}");
    }
}
