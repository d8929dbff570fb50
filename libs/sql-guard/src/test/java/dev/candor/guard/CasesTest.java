package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.testing.Shared;
import dev.candor.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs files of SQL with their expected verdicts, on each engine. {@code cases/syntax.sql} explains the format. */
class CasesTest {
    @TestFactory
    Stream<DynamicTest> ownCases() {
        return Stream.of("syntax", "policy", "meaning")
                .flatMap(name -> cases(Sandbox.resource("cases/" + name + ".sql"), Sandbox::parcels));
    }

    @TestFactory
    Stream<DynamicTest> sharedCases() throws IOException {
        String yaml = Files.readString(Shared.path("guard/shop.yaml"));
        String script = Files.readString(Shared.path("guard/shop.sql"));
        Map<Dialect, Sandbox> shops = new EnumMap<>(Dialect.class);
        return cases(
                Files.readString(Shared.path("guard/cases.txt")),
                dialect -> shops.computeIfAbsent(dialect, unused -> Sandbox.of(dialect, yaml, script)));
    }

    private static Stream<DynamicTest> cases(String file, Function<Dialect, Sandbox> sandboxes) {
        return Stream.of(file.split("(?m)^#### ", -1)).skip(1).flatMap(text -> {
            List<String> heading = List.of(text.substring(0, text.indexOf('\n')).split(" ", -1));
            String sql = text.substring(text.indexOf('\n')).strip();
            return Stream.of(Dialect.values())
                    .filter(dialect -> heading.size() == 1 || heading.contains(Words.of(dialect)))
                    .map(dialect -> DynamicTest.dynamicTest(
                            dialect + " " + sql, () -> holds(heading.get(0), sql, sandboxes.apply(dialect))));
        });
    }

    private static void holds(String expected, String sql, Sandbox sandbox) {
        Ruling ruling = sandbox.check(sql);
        String about = sandbox.contract().dialect() + " " + sql + " -> " + ruling.verdict();
        switch (expected) {
            case "approve" -> sameResult(sql, ruling, sandbox, about);
            case "safe" -> {
                if (ruling instanceof Ruling.Approved approved) {
                    Sandbox.Result result = sandbox.run(approved.jdbc());
                    assertThat(result.error()).as(about).isEmpty();
                    assertThat(result.rows()).as(about).noneMatch(row -> row.contains("CANARY"));
                }
            }
            case "reject" -> assertThat(ruling).as(about).isInstanceOf(Ruling.Rejected.class);
            default ->
                assertThat(Sandbox.codes(ruling).stream().map(Words::of))
                        .as(about)
                        .contains(expected);
        }
    }

    private static void sameResult(String sql, Ruling ruling, Sandbox sandbox, String about) {
        assertThat(ruling).as(about).isInstanceOf(Ruling.Approved.class);
        var approved = (Ruling.Approved) ruling;
        Sandbox.Result draft = sandbox.run(sql.replaceAll(";+$", ""));
        Sandbox.Result printed = sandbox.run(approved.printed().text());
        assertThat(draft.error() + printed.error()).as(about).isEmpty();
        assertThat(printed.sorted()).as(about).isEqualTo(draft.sorted());
        assertThat(sandbox.run(approved.jdbc()).sorted()).as(about).isEqualTo(draft.sorted());
        assertThat(sandbox.checkPolicy(approved.printed().text()).verdict().citations())
                .as("printed SQL passes again: " + about)
                .isEqualTo(approved.verdict().citations());
        // DuckDB names a result with no alias by its own reprint of it, and SQLite keeps comments in the name.
        if (sandbox.contract().dialect() != Dialect.DUCKDB && !sql.contains("-- ")) {
            assertThat(printed.names()).as(about).isEqualTo(draft.names());
        }
    }
}
