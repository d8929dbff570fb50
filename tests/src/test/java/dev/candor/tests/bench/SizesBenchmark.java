package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.candor.contract.Dialect;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.Topic;
import dev.candor.testing.TestDatabase;
import dev.candor.tests.Launcher;
import dev.candor.tests.Pipeline;
import dev.candor.tests.gateway.Chromium;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Each door, on a PostgreSQL table of a million rows and on one of a thousand. Every row has a code of its own. */
final class SizesBenchmark implements Scenario {
    private static final String LARGE = "million";
    private static final String SMALL = "thousand";
    private static final String EVERY_ROW = "List every parcel";
    private static final int ROWS_SHOWN = 1000;
    private static final Turns TURNS = new Turns("a thousand", 2, 3);
    private static final Turns SLOW_TURNS = new Turns("a thousand", 0, 3);
    private static final String TABLE = """
            CREATE TABLE %1$s AS SELECT id, 'P' || id AS code, id %% 97 AS grams FROM generate_series(1, %2$d) id;
            ALTER TABLE %1$s ADD PRIMARY KEY (id);
            ANALYZE %1$s;
            """;
    private static final String CONTRACT = """
            name: %1$s
            contract_version: '1'
            dialect: postgresql
            limits: {statement_timeout_ms: 60000}
            tables:
              %1$s:
                primary_key: [id]
                columns: {id: {type: integer}, code: {type: text}, grams: {type: integer}}
            dimensions:
              code: {column: %1$s.code}
            metrics:
              weight: {table: %1$s, expr: SUM(grams), dimensions: [code], when_not_to_use: It is not volume.}
            verified_queries:
              - {questions: [%2$s], sql: 'SELECT id, code, grams FROM %1$s'}
            """;

    /** Something done to one of the two contracts. */
    private interface Use {
        void of(String contract) throws Exception;
    }

    private Bench bench;

    @Override
    public Map<String, String> prepare() throws SQLException, IOException {
        String script = TABLE.formatted(LARGE, 1_000_000) + TABLE.formatted(SMALL, 1000);
        SourceAddress source = SourceAddress.parse(
                TestDatabase.create(Dialect.POSTGRESQL, script).url());
        Map<String, String> variables = new HashMap<>(source.environment(LARGE));
        variables.putAll(source.environment(SMALL));
        return variables;
    }

    @Override
    public void measure(Bench given) throws Exception {
        bench = given;
        bench.serve(SMALL, CONTRACT.formatted(SMALL, EVERY_ROW));
        bench.serve(LARGE, CONTRACT.formatted(LARGE, EVERY_ROW));
        everyRow();
        dimension();
        bench.report()
                .accept(new Turns("100 questions", 0, 3)
                        .compare("`candor eval` on 1,000 questions", turn -> evaluate(1000), turn -> evaluate(100)));
    }

    private void everyRow() throws Exception {
        String what = "A query that matches a million rows: ";
        try (var producer = bench.clients().producer();
                var answers = bench.clients().fromNow(Topic.ANSWERS.named(Topic.DEFAULT_PREFIX))) {
            compare(TURNS, what + "Kafka", contract -> {
                String question = Json.text(question(contract, EVERY_ROW));
                producer.send(new ProducerRecord<>(Topic.QUESTIONS.named(Topic.DEFAULT_PREFIX), question))
                        .get();
                String answer =
                        answers.poll(Pipeline.PATIENCE).iterator().next().value();
                assertThat(Json.read(answer, Answer.class).rows()).hasSize(ROWS_SHOWN);
            });
        }
        compare(
                TURNS,
                what + "REST",
                contract -> assertThat(
                                bench.answered(question(contract, EVERY_ROW)).rows())
                        .hasSize(ROWS_SHOWN));
        compare(
                TURNS,
                what + "MCP",
                contract -> assertThat(
                                callTool("ask", question(contract, EVERY_ROW)).path("rows"))
                        .hasSize(ROWS_SHOWN));
        compare(SLOW_TURNS, what + "`candor ask`", contract -> {
            Launcher.Result result = candor("ask", "--contract", contract, EVERY_ROW);
            assertThat(result.out()).as(result.err()).contains("P1 ");
        });
        if (Chromium.program().isPresent()) {
            try (Chromium chromium = Chromium.launch()) {
                Map<String, Page> pages = Map.of(LARGE, open(chromium, LARGE), SMALL, open(chromium, SMALL));
                compare(TURNS, what + "the page", contract -> askOn(pages.get(contract)));
            }
        }
    }

    private void dimension() throws Exception {
        String what = "A dimension of a million values: ";
        compare(
                TURNS,
                what + "its first 100, REST",
                contract -> assertThat(values(contract, "")).hasSize(100));
        compare(
                TURNS,
                what + "its first 100, MCP",
                contract -> assertThat(
                                callTool("list_dimension_values", Map.of("contract", contract, "dimension", "code"))
                                        .path("values"))
                        .hasSize(100));
        compare(
                SLOW_TURNS,
                what + "a search of them",
                contract -> assertThat(values(contract, "p999")).isNotEmpty());
        compare(
                SLOW_TURNS,
                what + "a metric for one",
                contract -> assertThat(bench.answered(question(contract, "Weight for code P999"))
                                .rows())
                        .hasSize(1));
        compare(
                SLOW_TURNS,
                what + "a metric's top 10",
                contract -> assertThat(bench.answered(question(contract, "Top 10 codes by weight"))
                                .rows())
                        .isNotEmpty());
    }

    private void evaluate(int questions) throws IOException, InterruptedException {
        String cases = IntStream.rangeClosed(1, questions)
                .mapToObj(id -> "  - {question: Weight for code P%d, rows: [[%d]]}\n".formatted(id, id % 97))
                .collect(Collectors.joining());
        Path folder = Pipeline.scratch("suite");
        Path suite = Files.writeString(
                folder.resolve("parcels.yaml"),
                "contract: " + SMALL + "\nthresholds: {accuracy: 100%}\ncases:\n" + cases);
        Launcher.Result result = candor("eval", suite.toString(), "--out=" + folder);
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
    }

    private Launcher.Result candor(String... arguments) throws IOException, InterruptedException {
        return new Launcher(bench.pipeline().stack().state().root())
                .run(Map.of("CANDOR_URL", bench.pipeline().url().toString()), arguments);
    }

    private void compare(Turns turns, String what, Use use) throws Exception {
        bench.report().accept(turns.compare(what, turn -> use.of(LARGE), turn -> use.of(SMALL)));
    }

    private JsonNode values(String contract, String contains) throws IOException {
        String path = "/v1/contracts/" + contract + "/dimensions/code/values?contains=" + contains;
        return Json.read(bench.gateway().get(path), JsonNode.class).path("values");
    }

    private JsonNode callTool(String tool, Map<String, String> arguments) throws IOException {
        var call = Map.of(
                "jsonrpc",
                "2.0",
                "id",
                1,
                "method",
                "tools/call",
                "params",
                Map.of("name", tool, "arguments", arguments));
        return Json.read(bench.gateway().post("/mcp", call), JsonNode.class).at("/result/structuredContent");
    }

    private Page open(Chromium chromium, String contract) {
        Page page = chromium.browser().newPage();
        page.setDefaultTimeout((double) Pipeline.PATIENCE.toMillis());
        page.navigate(bench.pipeline().url().toString());
        page.getByLabel("Contract", new Page.GetByLabelOptions().setExact(true)).selectOption(contract);
        return page;
    }

    private static void askOn(Page page) {
        int earlier = page.locator(".run .result").count();
        page.getByLabel("Question").fill(EVERY_ROW);
        page.keyboard().press("Enter");
        page.locator(".run .result").nth(earlier).waitFor();
    }

    private static Map<String, String> question(String contract, String words) {
        return Map.of("contract", contract, "question", words);
    }
}
