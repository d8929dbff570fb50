package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.Answer;
import dev.candor.message.Basis;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The same questions through REST, of a contract of 1,000 tables and of one with its first 10. */
final class TablesBenchmark implements Scenario {
    static final ManyTables LARGE = new ManyTables(1000);
    static final ManyTables SMALL = new ManyTables(10);
    static final String TABLE = ManyTables.table(3);
    /** They differ, so that both are checked, run and compared. */
    static final List<String> DRAFTS = Stream.of("items > 2", "items >= 3")
            .map(test -> "SELECT COUNT(*) AS found FROM " + TABLE + " WHERE " + test)
            .toList();

    static String metricQuestion(int turn) {
        return "%1$s value by %1$s status in %2$d".formatted(ManyTables.words(turn % SMALL.size()), 2023 + turn % 2);
    }

    static String freeQuestion(int turn) {
        return "How many %ss have more than %d items on them?".formatted(ManyTables.words(3), turn);
    }

    @Override
    public Map<String, String> prepare() throws SQLException, IOException {
        Map<String, String> variables = new HashMap<>();
        for (ManyTables tables : List.of(LARGE, SMALL)) {
            String url = TestDatabase.create(Dialect.SQLITE, tables.sql()).url();
            variables.putAll(SourceAddress.parse(url).environment(tables.name()));
        }
        return variables;
    }

    @Override
    public void measure(Bench bench) throws Exception {
        bench.serve(SMALL.name(), SMALL.contract());
        bench.serve(LARGE.name(), LARGE.contract());
        bench.draft(TABLE, DRAFTS.get(0), DRAFTS.get(1));
        compare(bench, "A metric question through REST, 1,000 tables", TablesBenchmark::metricQuestion, Basis.METRIC);
        compare(
                bench,
                "A generated answer through REST, 1,000 tables",
                TablesBenchmark::freeQuestion,
                Basis.GENERATED_SQL);
    }

    private static void compare(Bench bench, String what, IntFunction<String> question, Basis basis) throws Exception {
        Function<ManyTables, Turns.Job> asking = tables -> turn -> {
            Answer answer = bench.answered(Map.of("contract", tables.name(), "question", question.apply(turn)));
            assertThat(answer.basis()).isEqualTo(basis);
        };
        bench.report().accept(new Turns("10 tables", 150, 100).compare(what, asking.apply(LARGE), asking.apply(SMALL)));
    }
}
