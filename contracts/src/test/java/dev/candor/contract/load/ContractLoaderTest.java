package dev.candor.contract.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.message.Caller;
import dev.candor.yaml.FileError;
import dev.candor.yaml.YamlFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Month;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContractLoaderTest {
    private static final String LIBRARY = """
            name: library
            contract_version: 1.10
            dialect: postgresql-18
            timezone: Europe/Lisbon
            limits: {statement_timeout_ms: 2500, max_rows: 50, writes: forbidden}
            calendar: {fiscal_year_start: 4, week_start: sunday}
            tables:
              member:
                primary_key: [id]
                sensitive: [email]
                columns:
                  id: {type: integer}
                  email: {type: text}
                  domain: {type: text, expr: "split_part(EMAIL, '@', 2)"}
                  country: {type: varchar(2), allowed: [NO, on, 007, 2024-01-01]}
              desk.loan:
                columns:
                  member_id: {type: integer, ref: member.id}
                  lent_at: {type: timestamp(3) with time zone}
                  returned_at: {type: timestamptz}
            dimensions:
              country: {column: member.country, value_synonyms: {NO: [Norway]}}
            metrics:
              loans: {table: desk.loan, expr: COUNT(*), time: desk.loan.lent_at, dimensions: [country]}
              on_loan: {table: desk.loan, expr: COUNT(*), active: [lent_at, returned_at]}
              recent_loans: {expr: loans, cumulative: 30 days, at: start}
            verified_queries:
              - {questions: ["Loans of member {id}"], params: {id: integer}, sql: SELECT 1, waive: [fan_out]}
            roles:
              branch:
                when: {groups: [north, south]}
                hide: [desk.loan, member.country]
                reveal: [member.email]
                row_filters: {member: "country = :country"}
            """;

    @Test
    void readsKeysIntoTheModel() {
        Contract contract = parse(LIBRARY);

        assertThat(contract.version()).matches("1\\.10\\+[0-9a-f]{8}");
        assertThat(contract.limits()).isEqualTo(new Contract.Limits(Duration.ofMillis(2500), 50));
        assertThat(contract.calendar()).isEqualTo(new Contract.Calendar(Month.APRIL, DayOfWeek.SUNDAY));
        Table loan = contract.table("desk.loan");
        assertThat(loan.schema()).isEqualTo("desk");
        assertThat(loan.column("lent_at").type()).isEqualTo(ColumnType.TIMESTAMPTZ);
        assertThat(loan.refs())
                .containsExactly(new ForeignKey("desk.loan", List.of("member_id"), "member", List.of("id")));
        assertThat(contract.metrics().get("on_loan").level())
                .isEqualTo(new Metric.Active(
                        new ColumnRef("desk.loan", "lent_at"), new ColumnRef("desk.loan", "returned_at")));
        assertThat(contract.metrics().get("recent_loans").cumulative())
                .isEqualTo(new Metric.Cumulative(new Metric.Trailing(30, Grain.DAY), true));
        assertThat(contract.roles().get(0).hiddenTables()).containsExactly("desk.loan");
    }

    @Test
    void keepsScalarsAsTyped() {
        assertThat(parse(LIBRARY).table("member").column("country").allowed())
                .containsExactly("NO", "on", "007", "2024-01-01");
    }

    @Test
    void aColumnComputedFromASensitiveOneIsSensitive() {
        assertThat(parse(LIBRARY).table("member").column("domain").sensitive()).isTrue();
    }

    @Test
    void aCallerWithNoMatchingRoleHasNoAccessWithoutADefault() {
        Contract contract = parse(LIBRARY);

        assertThat(Access.of(contract, Caller.ANONYMOUS)).isEmpty();
        assertThat(Access.of(contract, new Caller("clerk", Map.of("groups", List.of("south")))))
                .hasValueSatisfying(access -> assertThat(access.role().name()).isEqualTo("branch"));
    }

    @Test
    void reportsEveryMistakeWithItsLineAndASuggestion() {
        String broken = LIBRARY.replace("sensitive:", "sensitve:")
                .replace("ref: member.id", "ref: membre.id")
                .replace("dimensions: [country]", "dimensions: [contry]");

        assertThat(errors(broken))
                .containsExactly(
                        "library.yaml:10: unknown key `sensitve`. Did you mean `sensitive`?",
                        "library.yaml:18: unknown table `membre`. Did you mean `member`?",
                        "library.yaml:24: unknown dimension `contry`. Did you mean `country`?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            sensitive: [email]       | sensitive: [Email]                 | Did you mean `email`?
            primary_key: [id]        | sensitive: []                      | `sensitive` is given twice; it is also on line 9
            id: {type: integer}      | id: {type: intger}                 | Did you mean `integer`?
            email: {type: text}      | email: {meaning: Home, not work}   | text with a comma needs quotes
            email: {type: text}      | email: {<<: {type: text}}          | `<<` is not supported
            email: {type: text}      | email: {sensitive: true}           | under its table: `sensitive: [email]`
            Europe/Lisbon            | Europe/Lisboa                      | Did you mean `Europe/Lisbon`?
            postgresql-18            | postgres                           | Did you mean `postgresql`?
            max_rows: 50             | max_rows: 0                        | a whole number from 1 to 100000
            writes: forbidden        | writes: allowed                    | Candor never writes
            waive: [fan_out]         | waive: [pii]                       | `pii` cannot be waived
            member {id}              | member {number}                    | unknown parameter `number`
            30 days                  | 30 moons                           | a length such as `30 days`
            when: {groups: [north, south]} | free_sql: false              | role `branch` needs `when`
            "country = :country"     | ~~                                 | `member` is missing
            id: {type: integer}      | id: {meaning: Who is it?}          | needs quotes
            limits: {                | limits: [                          | is not valid YAML
            """)
    void namesTheCause(String sound, String broken, String message) {
        assertThat(errors(LIBRARY.replace(sound, broken)))
                .anySatisfy(error -> assertThat(error).contains(message));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "purpose: >\n      People.\n      sensitive: [email]",
                "invariants:\n      - |\n        One a person.\n        sensitive:\n          - email",
                "owner: 'desk\n    sensitive: [email]\n    purpose: Our members'"
            })
    void aSensitiveListCannotVanishIntoTheTextBeforeIt(String swallowed) {
        assertThat(errors(LIBRARY.replace("sensitive: [email]", swallowed)))
                .singleElement()
                .asString()
                .contains("runs over a line that begins `sensitive:`");
    }

    @Test
    void textMaySpeakOfWhatIsSensitive() {
        Contract contract = parse(LIBRARY.replace(
                "sensitive: [email]",
                "purpose: |\n      Nothing here is sensitive: see below.\n    trust: deprecated"));

        assertThat(contract.table("member").certified()).isFalse();
    }

    @Test
    void theVersionFollowsContentAndNotLayout(@TempDir Path folder) throws IOException {
        Path saved = folder.resolve("library.yaml");
        Files.writeString(saved, "\uFEFF# a comment\r\n" + LIBRARY.replace("\n", "\r\n"));

        assertThat(ContractLoader.load(saved).version())
                .isEqualTo(parse(LIBRARY).version());
        assertThat(parse(LIBRARY.replace("max_rows: 50", "max_rows: 51")).version())
                .isNotEqualTo(parse(LIBRARY).version());
    }

    @Test
    void refusesTextThatIsNotUtf8(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("library.yml"), LIBRARY + "description: Olá\n", StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> ContractLoader.loadAll(folder)).hasMessageContaining("Save it as UTF-8");
    }

    @Test
    void placesTheProblemsOfADeeperCheck() {
        var problem = new ContractProblem(List.of("verified_queries", "0", "sql"), "bad SQL");

        assertThatThrownBy(() ->
                        ContractLoader.load(YamlFile.parse(LIBRARY, "library.yaml"), contract -> List.of(problem)))
                .hasMessage("library.yaml:28: bad SQL");
    }

    private static Contract parse(String yaml) {
        return ContractLoader.parse(yaml, "library.yaml");
    }

    private static List<String> errors(String yaml) {
        return catchThrowableOfType(ContractException.class, () -> parse(yaml)).errors().stream()
                .map(FileError::toString)
                .toList();
    }
}
