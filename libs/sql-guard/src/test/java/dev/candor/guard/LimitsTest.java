package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each input here would take the critic for ever, or past its stack, if its work grew faster than the text. */
class LimitsTest {
    private static Ruling check(String sql) {
        return Sandbox.parcels(Dialect.DUCKDB).check(sql);
    }

    private static String repeat(int times, IntFunction<String> part, String separator) {
        return IntStream.rangeClosed(1, times).mapToObj(part).collect(Collectors.joining(separator));
    }

    static Stream<List<String>> nestings() {
        return Stream.of(
                List.of("(", ")"),
                List.of("abs(", ")"),
                List.of("(SELECT ", ")"),
                List.of("(SELECT * FROM (SELECT ", ") t)"),
                List.of("CASE WHEN TRUE THEN ", " END"),
                List.of("CASE ", " WHEN 1 THEN 1 END"),
                List.of("CAST(", " AS INT)"),
                List.of("[", "]"),
                List.of("(1, ", ")"),
                List.of("((SELECT 1) UNION (SELECT ", "))"),
                List.of("(WITH w AS (SELECT ", ") SELECT * FROM w)"),
                List.of("(SELECT 1 FROM fees ORDER BY ", ")"),
                List.of("(SELECT SUM(1) OVER (ORDER BY ", "))"),
                List.of("- ", ""));
    }

    @ParameterizedTest
    @MethodSource("nestings")
    void nestingIsReadUpToTheLimitAndRefusedPastIt(List<String> around) {
        IntFunction<String> opening = depth -> "SELECT " + around.get(0).repeat(depth);
        assertThat(Sandbox.codes(check(opening.apply(48) + "1" + around.get(1).repeat(48))))
                .isEmpty();
        assertThat(Sandbox.codes(
                        check(opening.apply(48) + "1 1 1" + around.get(1).repeat(48))))
                .containsExactly(ViolationCode.SYNTAX);
        assertThat(Sandbox.codes(check(opening.apply(101) + "1" + around.get(1).repeat(101))))
                .containsExactly(ViolationCode.TOO_COMPLEX);
    }

    @ParameterizedTest
    @MethodSource("nestings")
    void nestingIsRefusedBeforeAnyOfTheTextIsParsed(List<String> around) {
        assertThat(Sandbox.codes(check("SELECT ? ? ?, " + around.get(0).repeat(102))))
                .containsExactly(ViolationCode.TOO_COMPLEX);
    }

    static Stream<String> tooComplex() {
        return Stream.of(
                "SELECT '" + "é".repeat(140_000) + "'",
                "SELECT " + "(".repeat(100_000),
                "SELECT 1" + " + 1".repeat(50_000),
                "SELECT 1" + "::INT".repeat(40_000),
                "SELECT 1 FROM fees" + ", fees".repeat(20_000),
                "SELECT 1 AS a0, " + repeat(60, i -> "a%d + a%1$d AS a%d".formatted(i - 1, i), ", "),
                "SELECT 1 AS a0, " + repeat(60, i -> "(SELECT a%d + a%1$d) AS a%d".formatted(i - 1, i), ", "),
                "WITH c0 AS (SELECT 1 AS a), "
                        + repeat(60, i -> "c%d AS (SELECT *, * FROM c%d)".formatted(i, i - 1), ", ") + " SELECT 1");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooComplex")
    void whatWouldGrowWithoutBoundIsTooComplex(String sql) {
        assertThat(Sandbox.codes(check(sql))).containsExactly(ViolationCode.TOO_COMPLEX);
    }

    static Stream<String> longButFlat() {
        return Stream.of(
                "SELECT id FROM fees WHERE cents IN (" + repeat(20_000, Integer::toString, ", ") + ")",
                "SELECT id FROM fees WHERE " + repeat(5_000, i -> "cents = " + i, " OR "),
                "SELECT " + repeat(2_000, i -> "cents + " + i, ", ") + " FROM fees",
                repeat(2_000, i -> "SELECT SUM(cents) FROM fees", " UNION ALL "),
                "VALUES " + repeat(10_000, i -> "(" + i + ", 'x')", ", "),
                "WITH c0 AS (SELECT id, cents FROM fees), "
                        + repeat(
                                60,
                                i -> "c%d AS (SELECT a.id, b.cents FROM c%d a JOIN c%2$d b USING (id))"
                                        .formatted(i, i - 1),
                                ", ")
                        + " SELECT SUM(cents) FROM c60");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("longButFlat")
    void longQueriesPass(String sql) {
        assertThat(Sandbox.codes(check(sql))).isEmpty();
    }

    /** A case's SQL, with a few of its tokens dropped, or swapped for others from anywhere in the cases. */
    @Provide
    Arbitrary<String> mangled() {
        List<List<String>> cases = Stream.of("syntax", "policy", "meaning")
                .flatMap(name -> Stream.of(
                                Sandbox.resource("cases/" + name + ".sql").split("(?m)^#### .*$", -1))
                        .skip(1))
                .map(sql -> List.of(sql.strip().split("\\s+|(?=[(),])|(?<=[(),])", -1)))
                .toList();
        return Arbitraries.randomValue(random -> {
            List<String> tokens = new ArrayList<>(cases.get(random.nextInt(cases.size())));
            for (int edits = random.nextInt(3); edits >= 0; edits--) {
                List<String> donor = cases.get(random.nextInt(cases.size()));
                int from = random.nextInt(donor.size());
                int at = random.nextInt(tokens.size());
                String graft = String.join(" ", donor.subList(from, Math.min(donor.size(), from + random.nextInt(3))));
                tokens.set(at, random.nextBoolean() ? graft : graft + " " + tokens.get(at));
            }
            return String.join(" ", tokens);
        });
    }

    @Property(seed = "5", tries = 5000)
    void mangledSqlGetsAVerdictAndLeaksNothing(@ForAll("mangled") String sql, @ForAll Dialect dialect) {
        Sandbox sandbox = Sandbox.parcels(dialect);
        Ruling ruling = sandbox.check(sql);
        assertThat(ruling.verdict().violations()).doesNotContain(Guard.FAULT);
        if (ruling instanceof Ruling.Approved approved && !sql.contains("RECURSIVE")) {
            assertThat(sandbox.run(approved.jdbc()).rows()).noneMatch(row -> row.contains("CANARY"));
        }
    }
}
