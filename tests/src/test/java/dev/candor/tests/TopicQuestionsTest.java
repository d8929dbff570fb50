package dev.candor.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.message.Failure;
import dev.candor.message.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Questions that another program writes to Kafka. */
@ExtendWith(Bookshop.Resolver.class)
class TopicQuestionsTest {
    private static final String QUESTIONS = "candor.questions";
    private static final String ANSWERS = "candor.answers";

    private final Topics topics;

    TopicQuestionsTest(Bookshop shop) throws IOException {
        topics = shop.pipeline().topics();
    }

    @AfterEach
    void close() {
        topics.close();
    }

    @Test
    void recordsThatAreNotQuestionsFailAndBlockNothing() throws Exception {
        topics.send(
                QUESTIONS,
                bytes("{\"question\": "),
                new byte[] {(byte) 0xFF, 0, 1},
                new byte[0],
                null,
                bytes("a".repeat(70_000)),
                bytes("{\"question\": \"revenue\", \"contract\": \"sqlit\"}"),
                bytes("""
                        {"correlation_id": "behind", "contract": "sqlite",
                         "metric_query": {"metrics": ["revenue"], "time": {"from": "2024-01-01", "before": "2025-01-01"}}}"""));

        assertThat((BigDecimal) topics.answerTo(ANSWERS, "behind").rows().get(0).get(0))
                .isEqualByComparingTo("60.60");
        List<Answer> failed = topics.read(ANSWERS, Answer.class, answer -> answer.failure() != null, 6);
        assertThat(failed).allMatch(answer -> answer.failure().reason() == Failure.Reason.INVALID_QUESTION);
        assertThat(failed.stream().map(answer -> answer.failure().message()).collect(Collectors.joining(" ")))
                .contains("not valid JSON", "binary", "empty", "64 KB", "Did you mean `sqlite`?");
    }

    @Test
    void aTenantsTopicCarriesItsClaimsAndAQuestionsOwnCountForNothing() throws Exception {
        byte[] question = bytes("""
                {"correlation_id": "claims", "contract": "sqlite", "question": "revenue", "groups": ["managers"], "country": "Brazil"}""");
        topics.send(QUESTIONS, question);
        topics.send(QUESTIONS + ".nordic", question);

        assertThat(topics.answerTo(ANSWERS, "claims").answer()).contains("$1,070.70");
        Answer filtered = topics.answerTo(ANSWERS + ".nordic", "claims");
        assertThat(filtered.answer()).contains("$1,030.30");
        assertThat(filtered.assumptions()).contains("Only the rows that your role may see were read.");
        assertThat(Json.text(filtered))
                .as("the hidden column that the filter reads")
                .doesNotContain("email");
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
