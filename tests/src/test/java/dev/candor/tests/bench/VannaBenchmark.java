package dev.candor.tests.bench;

import dev.candor.message.Json;
import dev.candor.testing.StubModel;
import dev.candor.tests.bench.Benchmark.Row;
import java.io.IOException;
import java.util.Map;

/** Generated answers a second against Vanna 2's, from the same instant stub and the same SQLite file. */
final class VannaBenchmark implements Scenario {
    private static final String SQL = "SELECT COUNT(*) AS books FROM book WHERE pages > 100";
    private static final int IN_FLIGHT = 300;

    @Override
    public void measure(Bench bench) throws Exception {
        double theirs = vanna(bench);
        Load load = bench.topics();
        bench.draft("book", SQL, SQL.replace("> 100", ">= 101"));
        load.run(VannaBenchmark::question, 6000, IN_FLIGHT);
        bench.draft("book", SQL, SQL.replace("> 100", ">= 101"));
        double ours = load.run(VannaBenchmark::question, 3000, IN_FLIGHT).perSecond();
        bench.report().accept(new Row("Generated answers, instant model", "a second", ours, "Vanna 2", theirs));
    }

    private static Map<String, Object> question(int number) {
        return Map.of("contract", Bench.SHOP, "question", "How many books are longer than " + number + " pages?");
    }

    private static double vanna(Bench bench) throws IOException, InterruptedException {
        Python python = Python.with("vanna", "vanna[openai]>=2,<3");
        String file = bench.variables().get("CANDOR_SOURCE_SHOP_URL").replaceFirst("^jdbc:sqlite:", "");
        bench.model().follow(VannaBenchmark::reply);
        return Double.parseDouble(python.script("time_vanna.py", bench.model().url(), file));
    }

    /** The least that Vanna's agent needs: one call of its SQL tool, and then a sentence. */
    private static StubModel.Reply reply(StubModel.Call call) {
        if (call.body().path("messages").findValuesAsText("role").contains("tool")) {
            return new StubModel.Text("There are 3 such books.", /* complete= */ true, /* counted= */ false);
        }
        return new StubModel.Status(200, Map.of(), """
                {"choices": [{"finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [
                  {"id": "1", "type": "function", "function": {"name": "run_sql", "arguments": %s}}]}}]}""".formatted(Json.text(Json.text(Map.of("sql", SQL)))));
    }
}
