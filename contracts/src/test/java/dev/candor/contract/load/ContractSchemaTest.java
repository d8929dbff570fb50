package dev.candor.contract.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.contract.Dialect;
import dev.candor.contract.Table;
import dev.candor.contract.TypeNames;
import dev.candor.message.Json;
import dev.candor.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The published JSON Schema offers the keys and the choices that the loader takes, and no others. */
class ContractSchemaTest {
    static Stream<Arguments> keys() {
        return Stream.of(
                arguments("", ContractReader.KEYS),
                arguments("/properties/limits", ContractReader.LIMIT_KEYS),
                arguments("/properties/calendar", ContractReader.CALENDAR_KEYS),
                arguments("/definitions/term", ContractReader.TERM_KEYS),
                arguments("/definitions/table", TableReader.KEYS),
                arguments("/definitions/ref", TableReader.REF_KEYS),
                arguments("/definitions/column", ColumnReader.KEYS),
                arguments("/definitions/dimension", MetricReader.DIMENSION_KEYS),
                arguments("/definitions/metric", MetricReader.METRIC_KEYS),
                arguments("/definitions/snapshot", MetricReader.SNAPSHOT_KEYS),
                arguments("/definitions/verified_query", VerifiedQueryReader.KEYS),
                arguments("/definitions/role", RoleReader.KEYS));
    }

    static Stream<Arguments> choices() {
        return Stream.of(
                arguments("/properties/dialect/examples", words(Dialect.values())),
                arguments("/properties/calendar/properties/week_start/enum", words(DayOfWeek.values())),
                arguments("/definitions/table/properties/trust/enum", words(Table.Trust.values())),
                arguments("/definitions/column/properties/type/examples", TypeNames.COMMON),
                arguments(
                        "/definitions/waiver/enum",
                        VerifiedQueryReader.WAIVABLE.stream().map(Words::of).toList()));
    }

    @ParameterizedTest
    @MethodSource
    void keys(String pointer, List<String> keys) throws IOException {
        JsonNode mapping = schemaAt(pointer);

        assertThat(mapping.path("properties").fieldNames()).toIterable().containsExactlyInAnyOrderElementsOf(keys);
        assertThat(mapping.path("properties")).allMatch(key -> key.hasNonNull("description"));
        assertThat(mapping.path("additionalProperties").asBoolean(true)).isFalse();
    }

    @ParameterizedTest
    @MethodSource
    void choices(String pointer, List<String> choices) throws IOException {
        assertThat(schemaAt(pointer)).map(JsonNode::asText).containsExactlyInAnyOrderElementsOf(choices);
    }

    private static JsonNode schemaAt(String pointer) throws IOException {
        return Json.MAPPER
                .readTree(Path.of("../schemas/contract.schema.json").toFile())
                .at(pointer);
    }

    private static List<String> words(Enum<?>[] constants) {
        return Stream.of(constants).map(Words::of).toList();
    }
}
