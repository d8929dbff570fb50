package dev.candor.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.Candor;
import dev.candor.message.Json;
import dev.candor.message.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String CONTRACT = """
            name: zoo
            contract_version: "1"
            dialect: sqlite
            tables:
              animals:
                columns: {species: {type: text}, house: {type: text}}
              feeds:
                columns: {kilos: {type: integer}}
            metrics:
              herd: {table: animals, expr: COUNT(*)}
            roles:
              default: {}
              keeper: {when: {groups: keepers}, row_filters: {animals: "house = :house"}}
            """;

    private record Run(int exit, String out, String err) {}

    @TempDir
    private Path folder;

    @BeforeEach
    void writeContract() throws IOException {
        Files.writeString(folder.resolve("zoo.yaml"), CONTRACT);
    }

    private Run check(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] line = Stream.concat(Stream.of("check", "--contracts", folder.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        int exit = Candor.run(line, new PrintWriter(out), new PrintWriter(err));
        return new Run(exit, out.toString(), err.toString());
    }

    @Test
    void printsTheVerdictOfAnApprovedQuery() {
        Run run = check("--params", "[\"owl\"]", "-- owls\nSELECT house FROM animals WHERE species = $1");
        assertThat(run.exit()).isZero();
        assertThat(Json.read(run.out(), Verdict.class).citations()).containsExactly("animals.house", "animals.species");
    }

    @Test
    void pointsAtEachViolation() {
        Run run = check("SELECT house,\n\tspecis FROM animals");
        assertThat(run.exit()).isEqualTo(3);
        assertThat(Json.read(run.out(), Verdict.class).approved()).isFalse();
        assertThat(run.err()).contains("Did you mean animals.species?\n  2 |  specis FROM animals\n       ^");
    }

    @Test
    void judgesAsTheRoleThatTheClaimsMatch() {
        assertThat(check("--claim", "groups=keepers", "--claim", "house=A", "SELECT 1 FROM animals")
                        .out())
                .contains("= ?1");
        assertThat(check("--role", "keeper", "SELECT 1 FROM animals").out()).contains("forbidden");
        assertThat(check("--role", "vet", "SELECT 1").err()).contains("choose default or keeper");
        assertThat(check("--jsnol").exit()).isEqualTo(2);
    }

    @Test
    void answersEveryLineInOrder() {
        String lines = """
                {"contract": "zoo", "sql": "SELECT 'ø'"}
                not JSON
                {"contract": "farm", "sql": "SELECT 1"}
                null
                {"sql": "SELECT $1", "params": [null]}
                {"sql": "SELECT $1", "params": [1]}""";
        InputStream usual = System.in;
        System.setIn(new ByteArrayInputStream(lines.getBytes(UTF_8)));
        try {
            Run run = check("--jsonl");
            assertThat(run.exit()).isZero();
            assertThat(run.out()).contains("ø", "There is no contract farm");
            assertThat(run.out()
                            .lines()
                            .map(line -> Json.read(line, Verdict.class).approved()))
                    .containsExactly(true, false, false, false, false, true);
        } finally {
            System.setIn(usual);
        }
    }

    @Test
    void withNoSqlItChecksTheContracts() throws IOException {
        assertThat(check().out()).contains("role keeper: unfiltered tables: feeds", "warning: metrics.herd");

        Files.writeString(folder.resolve("zoo.yaml"), CONTRACT.replace("house = :house", "hose = :house"));
        Run run = check();
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.err()).contains("zoo.yaml:13", "Did you mean animals.house?");
    }
}
