package dev.candor.cli.key;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.Candor;
import dev.candor.identity.ApiKey;
import dev.candor.identity.KeyFile;
import dev.candor.yaml.YamlFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CreateKeyCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void printsTheKeyAloneAndStoresOnlyItsHash() throws IOException {
        Files.writeString(file(), "# Our keys, with no line end");

        assertThat(create(
                        "bot",
                        "--claim",
                        "country=Côte d'Ivoire: \"#1\"",
                        "--claim",
                        "store=007",
                        "--claim",
                        "store=a=b"))
                .isZero();

        String secret = out.toString().strip();
        assertThat(secret).matches("candor_[0-9a-f]{64}");
        assertThat(file()).content(UTF_8).startsWith("# Our keys").doesNotContain(secret);
        var claims = Map.of("country", List.of("Côte d'Ivoire: \"#1\""), "store", List.of("007", "a=b"));
        assertThat(KeyFile.of(YamlFile.read(file())).keys())
                .containsExactly(new ApiKey("bot", ApiKey.hashOf(secret), claims, null));
    }

    @Test
    void aKeyStopsWorkingOnItsDay() {
        create("bot", "--expires", "2999-01-01");

        ApiKey key = KeyFile.of(YamlFile.read(file())).keys().get(0);
        assertThat(key.worksOn(LocalDate.parse("2998-12-31"))).isTrue();
        assertThat(key.worksOn(LocalDate.parse("2999-01-01"))).isFalse();
    }

    @Test
    void leavesAloneAFileThatItWouldBreak() throws IOException {
        Files.writeString(file(), "name: a contract\n");

        assertThat(create("bot")).isOne();

        assertThat(file()).hasContent("name: a contract\n");
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("No key was made");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a/b", "bot --claim country", "bot --claim country=", "bot --expires 2001-01-01"})
    void refusesAMistake(String arguments) {
        assertThat(create(arguments.split(" ", -1))).isEqualTo(2);
        assertThat(file()).doesNotExist();
    }

    private Path file() {
        return folder.resolve("keys.yaml");
    }

    private int create(String... arguments) {
        String[] line = Stream.concat(Stream.of("key", "create", "--file", file().toString()), Stream.of(arguments))
                .toArray(String[]::new);
        return Candor.run(line, new PrintWriter(out), new PrintWriter(err));
    }
}
