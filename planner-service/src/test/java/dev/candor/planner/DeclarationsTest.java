package dev.candor.planner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Declaration;
import dev.candor.message.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclarationsTest {
    private static final Declarations WITH_DEFAULTS = new Declarations("Reporting", List.of("billing"));
    private static final Declarations WITHOUT = new Declarations(null, List.of());

    @Test
    void inventsNone() {
        assertThat(WITHOUT.of(null)).isEqualTo(new Declarations.Declared(null, List.of()));
        assertThat(WITHOUT.of(json("{}")).declaration()).isNull();
    }

    @Test
    void overridesTheDefaultsKeyByKey() {
        assertThat(WITH_DEFAULTS.of(json("{\"objective\": \"Audit\"}")).declaration())
                .isEqualTo(new Declaration("Audit", List.of("billing")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "hush"                                    | declaration
            {"objective": ["hush"]}                   | objective
            {"objective": "hush", "scope": "hush"}    | scope
            {"objective": "hush", "scope": [1]}       | scope
            {"objective": "hush", "purpose": "hush"}  | purpose
            """)
    void rejectsAMalformedOneWholeAndNamesOnlyItsField(String sent, String field) {
        Declarations.Declared defaulted = WITH_DEFAULTS.of(json(sent));
        Declarations.Declared undeclared = WITHOUT.of(json(sent));

        assertThat(defaulted.declaration()).isEqualTo(new Declaration("Reporting", List.of("billing")));
        assertThat(defaulted.warnings())
                .singleElement()
                .asString()
                .contains("`" + field + "`", "default")
                .doesNotContain("hush");
        assertThat(undeclared.declaration()).isNull();
        assertThat(undeclared.warnings()).singleElement().asString().contains("undeclared");
    }

    private static JsonNode json(String text) {
        return Json.read(text, JsonNode.class);
    }
}
