package dev.candor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.stack.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Opt-in: free-form questions through a real model that speaks OpenAI's protocol, such as one behind llama-server. */
@EnabledIfEnvironmentVariable(named = "REAL_MODEL_URL", matches = ".+")
class RealModelTest {
    private record Case(String question, long right) {}

    private static final List<Case> CASES = List.of(
            new Case("How many rows are in the book table?", 4),
            new Case("What is the largest number of pages of any book?", 400),
            new Case("How many books have more than 100 pages?", 3),
            new Case("How many readers are there?", 3));

    @Test
    void aRealModelAnswersSomeQuestionsAndNoneWrongly() throws Exception {
        Path contract = Pipeline.scratch("real-contract").resolve("bookshop.yaml");
        Files.writeString(contract, Bookshop.contract("bookshop", Dialect.SQLITE));
        Map<String, String> variables = new HashMap<>(Bookshop.source("bookshop", Dialect.SQLITE));
        variables.put("CANDOR_MODEL", "openai:local");
        variables.put("CANDOR_MODEL_URL", System.getenv("REAL_MODEL_URL"));
        variables.put("CANDOR_MODEL_TIMEOUT", "10m");
        variables.put("CANDOR_MODEL_MAX_TOKENS", "300");
        try (Pipeline pipeline = Pipeline.start("real-model", Settings.serving(contract, variables))) {
            int answered = 0;
            for (Case each : CASES) {
                Answer answer = pipeline.ask(Map.of("question", each.question()));
                System.out.println(Json.text(answer));
                assertThat(pipeline.trail(answer.runId()))
                        .anyMatch(entry -> entry.path("output_tokens").asInt() > 0);
                if (answer.status() == Answer.Status.ANSWERED) {
                    assertThat(answer.rows())
                            .as(each.question())
                            .singleElement()
                            .matches(row -> row.contains(each.right()));
                    answered++;
                }
            }
            assertThat(answered).isPositive();
        }
    }
}
