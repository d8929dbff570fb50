package dev.candor.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.Candor;
import dev.candor.contract.Dialect;
import dev.candor.message.Json;
import dev.candor.message.Verdict;
import dev.candor.testing.TestDatabase;
import dev.candor.text.Words;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
        String[] line = Stream.concat(
                        Stream.of(
                                "check",
                                "--state",
                                folder.resolve("state").toString(),
                                "--contracts",
                                folder.toString()),
                        Stream.of(arguments))
                .toArray(String[]::new);
        int exit = Candor.run(line, new PrintWriter(out), new PrintWriter(err));
        return new Run(exit, out.toString(), err.toString());
    }

    @Test
    void reportsAVerifiedQueryThatWouldBeRefusedForItsMeaning() throws IOException {
        String halves = "verified_queries: [{questions: [Halves], sql: SELECT kilos / 2 FROM feeds}]";
        Files.writeString(folder.resolve("zoo.yaml"), CONTRACT + halves);

        Run run = check();

        assertThat(run.exit()).isNotZero();
        assertThat(run.out() + run.err()).contains("integer_division");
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

    @ParameterizedTest
    @EnumSource
    void comparesAContractWithItsSource(Dialect dialect) throws Exception {
        Files.writeString(folder.resolve("zoo.yaml"), CONTRACT.replace("sqlite", Words.of(dialect)));
        TestDatabase zoo = TestDatabase.create(dialect, """
                CREATE TABLE animals (species text, house text, legs integer, keeper_email text);
                CREATE TABLE feeds (kilos integer);
                CREATE TABLE tickets (id integer)""");

        Run grown = check("--source", zoo.url());
        zoo.execute("DROP TABLE feeds; DROP TABLE animals; CREATE TABLE animals (species integer)");
        Run drifted = check("--source", "zoo=" + zoo.url());

        assertThat(grown.exit()).isZero();
        assertThat(grown.out()
                        .lines()
                        .dropWhile(line -> !line.equals("zoo matches its source."))
                        .skip(1))
                .containsExactly(
                        "  warning: Column animals.keeper_email is not in the contract (looks like an email address):"
                                + " leave it out, or add it as `sensitive`.",
                        "  note: Unlisted columns of animals, which cannot be read: legs, keeper_email.",
                        "  note: Unlisted tables, which cannot be read: tickets.");
        assertThat(drifted.exit()).isEqualTo(3);
        assertThat(drifted.out())
                .contains("error: Table feeds is missing", "error: Column animals.house is missing")
                .containsIgnoringCase(
                        "error: Column animals.species is text in the contract and integer in the source.");
    }

    @Test
    void aSourceThatIsNotComparedIsNeverAPass() {
        String missing = "jdbc:sqlite:" + folder.resolve("missing.sqlite");

        assertThat(check("--source", missing).exit()).isEqualTo(1);
        assertThat(check("--source", "farm=" + missing).err()).contains("where NAME is zoo");
        assertThat(check("--source", missing, "SELECT 1").exit()).isEqualTo(2);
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
