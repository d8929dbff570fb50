package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.message.Caller;
import dev.candor.message.Sql;
import dev.candor.message.ViolationCode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContractAuditTest {
    private static final String TABLES = """
            name: trips
            contract_version: "1"
            dialect: sqlite
            tables:
              ports:
                primary_key: [id]
                columns: {id: {type: integer}, land: {type: text}}
              trips:
                sensitive: [skipper]
                columns:
                  origin: {type: integer, ref: ports.id}
                  goal: {type: integer, ref: ports.id}
                  skipper: {type: text}
            """;

    private static Contract contract(String more) {
        return Sandbox.contract(Dialect.SQLITE, TABLES + more);
    }

    private static List<String> problems(String more) {
        return new Guard(contract(more))
                .problems().stream()
                        .map(problem -> problem.keys() + " " + problem.message())
                        .toList();
    }

    private static Ruling check(Contract contract, String sql) {
        return new Guard(contract)
                .checkPolicy(Access.of(contract, Caller.ANONYMOUS).orElseThrow(), Sql.of(sql));
    }

    @Test
    void theParcelsContractIsSound() {
        assertThat(Sandbox.parcels(Dialect.SQLITE).guard().problems()).isEmpty();
    }

    @Test
    void twoPathsToAFilterAreAProblemAndFailClosed() {
        String roles = "roles: {default: {row_filters: {ports: \"land = 'NO'\"}}}";
        assertThat(problems(roles))
                .singleElement()
                .asString()
                .contains("row_filters, trips", "{via: [trips.origin]}", "{via: [trips.goal]}");
        assertThat(Sandbox.codes(check(contract(roles), "SELECT COUNT(*) FROM trips")))
                .containsExactly(ViolationCode.FORBIDDEN);
    }

    @Test
    void aNamedPathIsTheOneInherited() {
        String roles = "roles: {default: {row_filters: {ports: \"land = 'NO'\", trips: {via: [trips.goal]}}}}";
        assertThat(problems(roles)).isEmpty();
        assertThat(check(contract(roles), "SELECT COUNT(*) FROM trips")
                        .verdict()
                        .sql())
                .contains("\"goal\" IN")
                .doesNotContain("origin");
    }

    @ParameterizedTest
    @CsvSource({
        "lnd = :land, Did you mean ports.land?",
        "COUNT(*) > 1, one row",
        "land = $1, :name",
        "land =, ends before"
    })
    void aFaultyFilterIsExplained(String filter, String explanation) {
        assertThat(problems("roles: {default: {hide: [trips], row_filters: {ports: \"" + filter + "\"}}}"))
                .singleElement()
                .asString()
                .contains(explanation);
    }

    @ParameterizedTest
    @CsvSource({"random(), not among those allowed", "(SELECT 1), its own row", "MAX(origin), one row"})
    void aFaultyExprIsExplained(String expr, String explanation) {
        assertThat(problems("      extra: {type: text, expr: \"" + expr + "\"}"))
                .singleElement()
                .asString()
                .contains("extra, expr", explanation);
    }

    @Test
    void exprsThatNeedEachOtherAreAProblem() {
        assertThat(problems("      a: {type: text, expr: b}\n      b: {type: text, expr: a}"))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"upper([SKIPPER])", "trips./**/`skipper`"})
    void anExprCannotLaunderASensitiveColumn(String expr) {
        Contract contract =
                contract("      a: {type: text, expr: \"" + expr + "\"}\n      b: {type: text, expr: lower(a)}");
        assertThat(check(contract, "SELECT b FROM trips")).isInstanceOf(Ruling.Rejected.class);
    }

    @Test
    void verifiedQueriesFaceTheCriticLessWhatTheyWaive() {
        String queries = """
                verified_queries:
                  - {questions: ["Half of {n}"], params: {n: integer}, sql: "SELECT origin / 2 FROM trips WHERE goal = :n", waive: [integer_division]}
                  - {questions: [Halves], sql: SELECT origin / 2 FROM trips}
                """;
        assertThat(problems(queries))
                .singleElement()
                .asString()
                .startsWith("[verified_queries, 1, sql] integer_division");
    }

    @Test
    void onlyAVerifiedQueryAgainstPolicyKeepsItsContractFromBeingServed() {
        String queries = """
                verified_queries:
                  - {questions: [Halves], sql: SELECT origin / 2 FROM trips}
                  - {questions: [Skippers], sql: SELECT skipper FROM trips}
                """;
        assertThat(new Guard(contract(queries)).problemsApartFromMeaning())
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).startsWith("pii"));
    }
}
