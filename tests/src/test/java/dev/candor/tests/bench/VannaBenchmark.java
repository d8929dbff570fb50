package dev.candor.tests.bench;

import dev.candor.contract.Dialect;
import dev.candor.message.Topic;
import dev.candor.stack.Settings;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Pipeline;
import dev.candor.tests.bench.Benchmark.Row;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Generated answers a second against Vanna 2's, from the same instant stub and the same SQLite file. */
final class VannaBenchmark {
    private static final int IN_FLIGHT = 300;
    private static final int ROUND = 6000;
    private static final int ROUNDS_TO_WARM_UP = 6;

    private VannaBenchmark() {}

    /** Vanna goes first, and has the machine to itself. */
    static void run(Consumer<Row> report) throws Exception {
        Map<String, String> variables = new HashMap<>(Bookshop.source("shop", Dialect.SQLITE));
        String file = variables.get("CANDOR_SOURCE_SHOP_URL").replaceFirst("^jdbc:sqlite:", "");
        Python python = Python.with("vanna", "vanna[openai]>=2,<3");
        try (var model = new QuickModel()) {
            double theirs = Double.parseDouble(python.script("time_vanna.py", model.urlForVanna(), file));
            variables.putAll(model.variables());
            try (Pipeline pipeline =
                    Pipeline.start("vanna", Settings.serving(PipelineBenchmark.contract(), variables))) {
                Load load = Load.on(new Clients(pipeline.stack().status().kafka()), Topic.DEFAULT_PREFIX);
                double first = rate(load, 1);
                rate(load, ROUNDS_TO_WARM_UP - 1);
                report.accept(
                        new Row("Generated answers, instant model", "a second", rate(load, 1), "Vanna 2", theirs));
                report.accept(new Row("The first 6,000 of a new stack", "a second", first, "Vanna 2", theirs));
            }
        }
    }

    private static double rate(Load load, int rounds) {
        return load.run(QuickModel::question, rounds * ROUND, IN_FLIGHT).perSecond();
    }
}
