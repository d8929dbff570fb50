package dev.candor.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlFileTest {
    static Stream<Arguments> namesTheCauseAtItsLine() {
        return Stream.of(
                arguments("```yaml\na: 1\n```\n", 1, "Markdown fence"),
                arguments("a:\n\tb: 1\n", 2, "has a tab"),
                arguments("a:\u00a01\nb: 2\n", 1, "no-break or invisible space"),
                arguments("a:\n  b: [1]\n\u00a0\u00a0c: [2]\n  d: 3\n", 3, "no-break or invisible space"),
                arguments("a: 1\nb:[2]\nc: 3\n", 2, "a colon and a space"),
                arguments("a: 1\nb: Note: this\n", 2, "quotes around text with a colon"),
                arguments("a: 1\nb: \033[32mgreen\n", 2, "control character U+001B"),
                arguments("a: 1\n---\nb: 2\n", 3, "second document"),
                arguments("a: 1\nb: ! hidden\n", 2, "begins with ! needs quotes"),
                arguments("a: !include more.yaml\n", 1, "!include are not supported"),
                arguments("a: !!null [email]\n", 1, "begins with ! needs quotes"),
                arguments("a: &self\n  b: *self\n", 2, "inside the value that it repeats"),
                arguments("a: " + "[".repeat(20) + "]".repeat(20), 1, "limit of 20 levels"),
                arguments(aliases(30, "[*a%1$d]"), 20, "limit of 20 levels"),
                arguments(aliases(15, "[*a%1$d, *a%1$d, *a%1$d, *a%1$d]"), 13, "once its aliases are written out"),
                arguments("a: 1\nb: " + "x".repeat(250_001), 2, "limit of 250,000 characters"),
                arguments("# only a comment\n---\n", 0, "is empty"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource
    void namesTheCauseAtItsLine(String yaml, int line, String cause) {
        YamlFile file = YamlFile.parse(yaml, "file");

        assertThat(file.root()).isEmpty();
        assertThat(file.errors()).singleElement().satisfies(error -> {
            assertThat(error.message()).contains(cause);
            assertThat(error.line()).isEqualTo(line);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"---\na: NO\n...\n", "a: NO\n---\n", "a: !!str NO", "b: &code NO\ra: *code\r", "{\"a\": \"NO\"}"
            })
    void readsTheSameInAnyLayout(String yaml) {
        assertThat(valueOfA(YamlFile.parse(yaml, "file"))).isEqualTo("NO");
    }

    @Test
    void readsUtf16WithItsMark(@TempDir Path folder) throws IOException {
        Path saved = Files.writeString(folder.resolve("a.yaml"), "\uFEFFa: São\r\n", StandardCharsets.UTF_16LE);

        assertThat(valueOfA(YamlFile.read(saved))).isEqualTo("São");
    }

    @Test
    void refusesAFilePastItsSize(@TempDir Path folder) throws IOException {
        Path saved = Files.write(folder.resolve("a.yaml"), new byte[YamlFile.MAX_BYTES + 1]);

        assertThat(YamlFile.read(saved).errors()).singleElement().asString().contains("limit of 16 MB");
    }

    @Test
    void showsWhatCannotBeSeenInAName() {
        YamlFile file = YamlFile.parse("sensitive\u200b: 1", "file");
        file.root().orElseThrow().fields(List.of("sensitive"));

        assertThat(file.errors())
                .singleElement()
                .hasToString("file:1: unknown key `sensitive<U+200B>`. Did you mean `sensitive`?");
    }

    @Test
    void listsAHundredMistakesAndSaysThatThereAreMore() {
        YamlFile file = YamlFile.parse(aliases(500, "x"), "file");
        file.root().orElseThrow().fields(List.of("name"));

        assertThat(file.errors()).hasSize(101).last().asString().contains("more mistakes");
    }

    /** Each line's value is made of the one before it. */
    private static String aliases(int count, String value) {
        return IntStream.range(0, count)
                .mapToObj(last -> "a%1$d: &a%1$d ".formatted(last + 1) + value.formatted(last))
                .collect(Collectors.joining("\n", "a0: &a0 [x]\n", ""));
    }

    private static String valueOfA(YamlFile file) {
        assertThat(file.errors()).isEmpty();
        return file.root().orElseThrow().entries().get("a").text();
    }
}
