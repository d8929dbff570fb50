package dev.candor.cli.eval;

import static dev.candor.cli.outline.PublishedSchemas.faultsOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.cli.outline.PublishedSchemas;
import dev.candor.message.Json;
import dev.candor.message.Refusal;
import dev.candor.testing.Shared;
import dev.candor.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteSchemaTest {
    private final JsonNode schema = Json.read(PublishedSchemas.text("suite"), JsonNode.class);

    @Test
    void offersWhatTheReaderTakes() {
        assertThat(keysAt("")).hasSameElementsAs(SuiteReader.KEYS);
        assertThat(keysAt("/definitions/case")).hasSameElementsAs(SuiteReader.CASE_KEYS);
        assertThat(keysAt("/properties/thresholds"))
                .hasSameElementsAs(Stream.of(Measure.values()).map(Words::of).toList());
        assertThat(schema.at("/definitions/reason/enum"))
                .map(JsonNode::asText)
                .hasSameElementsAs(
                        Stream.of(Refusal.Reason.values()).map(Words::of).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"demo.yaml", "chinook.yaml"})
    void passesTheExamples(String file) throws IOException {
        assertThat(faultsOf("suite", Files.readString(Shared.projectRoot().resolve("examples/suites/" + file))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cases: [{question: Sales}]",
                "cases: [{question: Sales, sql: SELECT 1, refuse: pii}]",
                "cases: [{question: Sales, refuse: personal}]",
                "{thresholds: {accuracy: 80}, cases: [{question: Sales, refuse: any}]}"
            })
    void faultsAFaultySuite(String yaml) {
        assertThat(faultsOf("suite", yaml)).isNotEmpty();
    }

    private List<String> keysAt(String pointer) {
        return schema.at(pointer + "/properties")
                .propertyStream()
                .map(Map.Entry::getKey)
                .toList();
    }
}
