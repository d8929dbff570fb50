package dev.candor.tests.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Json;
import dev.candor.message.Party;
import dev.candor.message.QuestionReader;
import dev.candor.message.Topic;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is published about topics, records and alerts agrees with the code. */
class DeclarationsTest {
    @Test
    void theChartHasEveryTopicAsItIsDeclared() throws IOException {
        Map<String, Object> declared = new HashMap<>();
        for (Topic topic : Topic.values()) {
            declared.put(
                    topic.id(),
                    Map.of(
                            "settings",
                            topic.settings(),
                            "writers",
                            ids(topic.writers()),
                            "readers",
                            ids(topic.readers())));
        }

        assertThat(Documents.read(Chart.FOLDER + "/files/topics.yaml")).isEqualTo(Json.MAPPER.valueToTree(declared));
    }

    @Test
    void theManualHasEveryTopicAsItIsDeclared() throws IOException {
        assertThat(Documents.text("docs/kafka.md").lines())
                .containsSequence(
                        Stream.of(Topic.values()).map(DeclarationsTest::row).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "question,     '',                     dev.candor.message.Question",
        "metric-query, '',                     dev.candor.message.MetricQuery",
        "answer,       '',                     dev.candor.message.Answer",
        "answer,       /properties/refusal,    dev.candor.message.Refusal",
        "answer,       /properties/failure,    dev.candor.message.Failure",
        "answer,       /properties/columns/items, dev.candor.message.ResultColumn",
        "answer,       /definitions/violation, dev.candor.message.Violation"
    })
    void aSchemaHasItsRecordsFieldsAndChoices(String file, String pointer, Class<?> type) throws IOException {
        JsonNode fields = Documents.read("schemas/" + file + ".schema.json").at(pointer + "/properties");

        assertThat(fields).hasSize(type.getRecordComponents().length);
        for (RecordComponent component : type.getRecordComponents()) {
            JsonNode field = fields.required(
                    component.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT));
            if (field.has("enum")) {
                assertThat(field.get("enum"))
                        .isEqualTo(Json.MAPPER.valueToTree(component.getType().getEnumConstants()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{\"question\": \" \"}",
                "{\"question\": \"MRR\", \"sql\": \"SELECT 1\"}",
                "{\"question\": \"MRR\", \"params\": [1]}",
                "{\"question\": \"MRR\", \"as_of\": \"yesterday\"}",
                "{\"metric_query\": {\"metric\": \"mrr\"}}"
            })
    void whatThePlannerCannotReadIsNotValid(String question) throws IOException {
        assertThat(QuestionReader.read(question.getBytes(UTF_8))).isInstanceOf(QuestionReader.Invalid.class);
        assertThat(Schemas.faultsOf("question", Json.read(question, JsonNode.class)))
                .isNotEmpty();
    }

    @Test
    void theAsyncApiDescribesTheTopicsThatAskersMayUse() throws IOException {
        JsonNode api = Documents.read("schemas/asyncapi.yaml");

        assertThat(api.findValuesAsText("address"))
                .isEqualTo(Stream.of(Topic.values())
                        .filter(topic -> topic.writers().contains(Party.ASKER)
                                || topic.readers().contains(Party.ASKER))
                        .map(topic -> topic.named("{prefix}"))
                        .toList());
        assertThat(api.findValue("examples").findValues("payload")).isNotEmpty().allSatisfy(example -> {
            assertThat(Schemas.faultsOf("question", example)).isEmpty();
            assertThat(QuestionReader.read(Json.bytes(example))).isInstanceOf(QuestionReader.Valid.class);
        });
    }

    @Test
    void everyAlertPassesItsTestsAndHasARunbookEntry() throws Exception {
        List<String> alerts =
                Documents.read(Chart.FOLDER + "/files/alerts.yaml").findValuesAsText("alert");

        assertThat(Documents.text("docs/runbook.md").lines())
                .containsAll(alerts.stream().map("## "::concat).toList());
        assertThat(Documents.read("deploy/alert-tests.yaml").findValuesAsText("alertname"))
                .containsAll(alerts);
        assertThat(Tool.named("promtool").output("test", "rules", "deploy/alert-tests.yaml"))
                .contains("SUCCESS");
    }

    private static String row(Topic topic) {
        String kept = Optional.ofNullable(topic.settings().get("retention.ms"))
                .map(millis -> Duration.ofMillis(Long.parseLong(millis)).toDays() + " d")
                .orElse("compacted");
        return "| `%s` | %s | %s | %s |"
                .formatted(
                        topic.id(),
                        kept,
                        String.join(", ", ids(topic.writers())),
                        String.join(", ", ids(topic.readers())));
    }

    private static List<String> ids(Set<Party> parties) {
        return parties.stream().map(Party::id).toList();
    }
}
