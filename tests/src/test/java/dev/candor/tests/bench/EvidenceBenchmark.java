package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.testing.StubModel;
import dev.candor.tests.Pipeline;
import dev.candor.text.Resources;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Two sinks store the same thousand real runs, and one's are then copied into a million. Both are read over HTTP. */
final class EvidenceBenchmark implements Scenario {
    private static final int RUNS = 1000;
    private static final Pattern TERM = Pattern.compile("widget \\d+");
    private static final Turns TURNS = new Turns("a thousand", 100, 100);
    /** Each fills its first page even among a thousand runs. */
    private static final List<String> SEARCHES = List.of(
            "limit=50",
            "from=2020-01-01&before=2100-01-01",
            "status=refused",
            "reason=insufficient_context",
            "contract=shop",
            "caller=local",
            "flag=undeclared",
            "column=book.pages",
            "caller=local&status=answered&column=sale.amount");

    private static final String JOIN_APART_TAGS = """
            WITH oldest AS (
                UPDATE runs SET tags = tags || '{column:sale.amount}'
                WHERE run_id IN (SELECT run_id FROM run_tags WHERE tag = 'status:refused' ORDER BY opened_at LIMIT 60)
                RETURNING opened_at, run_id)
            INSERT INTO run_tags SELECT 'column:sale.amount', opened_at, run_id FROM oldest""";

    @Override
    public void measure(Bench bench) throws Exception {
        try (var large = SpareSink.start(bench.pipeline(), "million");
                var small = SpareSink.start(bench.pipeline(), "thousand")) {
            askRealQuestions(bench);
            awaitRuns(large);
            awaitRuns(small);
            multiply(large);
            small.execute("VACUUM ANALYZE");

            bench.report()
                    .accept(TURNS.compare("A trail by `run_id`, a million runs stored", trails(large), trails(small)));
            for (String search : SEARCHES) {
                bench.report()
                        .accept(TURNS.compare(
                                "A search's first page: `" + search + "`",
                                page(large, search, 50),
                                page(small, search, 50)));
            }
            String nobody = "caller=key:nobody";
            bench.report()
                    .accept(TURNS.compare(
                            "A search that finds nothing: `" + nobody + "`",
                            page(large, nobody, 0),
                            page(small, nobody, 0)));
            String apart = "status=refused&column=sale.amount";
            bench.report()
                    .accept(TURNS.compare(
                            "Two common filters that no run has together",
                            page(large, apart, 0),
                            page(small, apart, 0)));
            large.execute(JOIN_APART_TAGS);
            small.execute(JOIN_APART_TAGS);
            bench.report()
                    .accept(TURNS.compare(
                            "Two common filters that only the oldest runs have together",
                            page(large, apart, 50),
                            page(small, apart, 50)));
            bench.report()
                    .accept(new Turns(TURNS.small(), 10, 10)
                            .compare("The 200 terms most asked for", gaps(large), gaps(small)));
        }
    }

    private static void askRealQuestions(Bench bench) throws InterruptedException, ExecutionException {
        bench.model().follow(EvidenceBenchmark::refusal);
        List<Callable<Answer>> askings = IntStream.range(0, RUNS)
                .<Callable<Answer>>mapToObj(number -> () -> bench.ask(question(number)))
                .toList();
        ExecutorService askers = Executors.newFixedThreadPool(16);
        try {
            for (Future<Answer> answer : askers.invokeAll(askings)) {
                assertThat(answer.get().failure()).isNull();
            }
        } finally {
            askers.shutdown();
        }
    }

    /** Each names a term of its own as missing. */
    private static StubModel.Reply refusal(StubModel.Call call) {
        List<String> terms =
                TERM.matcher(call.prompt()).results().map(MatchResult::group).toList();
        return StubModel.says(
                Json.text(Map.of("decision", "refuse", "reason", "insufficient_context", "missing", terms)));
    }

    private static Map<String, Object> question(int number) {
        Map<String, Object> question = new HashMap<>(Map.of("contract", Bench.SHOP));
        question.putAll(
                switch (number % 4) {
                    case 0 -> Map.of("question", "Revenue by genre in 2024");
                    case 1 ->
                        Map.of(
                                "question",
                                "Revenue in Brazil",
                                "declaration",
                                Map.of("objective", "Review", "scope", List.of("shop")));
                    case 2 -> Map.of("sql", "SELECT title FROM book WHERE pages > " + number);
                    default -> Map.of("question", "How shiny is widget " + number + "?");
                });
        return question;
    }

    private static void awaitRuns(SpareSink sink) {
        await().atMost(Pipeline.PATIENCE)
                .ignoreExceptionsInstanceOf(SQLException.class)
                .until(() -> sink.texts("SELECT run_id FROM runs WHERE status IS NOT NULL")
                                .size()
                        >= RUNS);
    }

    private static void multiply(SpareSink sink) throws SQLException {
        sink.execute(Resources.text(EvidenceBenchmark.class, "multiply_runs.sql"));
        sink.execute("VACUUM ANALYZE runs, run_tags");
        sink.execute("ANALYZE");
    }

    /** No run is read twice, so none is found in a cache by having been read. */
    private static Turns.Job trails(SpareSink sink) throws SQLException {
        List<String> ids =
                sink.texts("SELECT run_id FROM runs WHERE status IS NOT NULL ORDER BY md5(run_id) LIMIT " + RUNS);
        return turn -> assertThat(
                        read(sink, "/runs/" + ids.get(turn) + "/trail").path("entries"))
                .isNotEmpty();
    }

    private static Turns.Job page(SpareSink sink, String search, int runs) {
        return turn -> assertThat(read(sink, "/trails?" + search).path("runs"))
                .as(search)
                .hasSize(runs);
    }

    private static Turns.Job gaps(SpareSink sink) {
        return turn -> assertThat(read(sink, "/gaps").path("gaps")).hasSize(200);
    }

    private static JsonNode read(SpareSink sink, String path) throws IOException {
        return Json.read(sink.client().get(path), JsonNode.class);
    }
}
