package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.candor.contract.Dialect;
import dev.candor.message.Json;
import dev.candor.message.Topic;
import dev.candor.stack.Part;
import dev.candor.stack.Settings;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Launcher;
import dev.candor.tests.Pipeline;
import dev.candor.tests.Replica;
import dev.candor.tests.bench.Benchmark.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A local stack on the bookshop, whose data is so small that what is measured is Candor and not the database. */
record PipelineBenchmark(Pipeline pipeline, QuickModel model, Clients clients, Consumer<Row> report) {
    private static final int IN_FLIGHT = 300;
    private static final int WARM_UP = 20_000;
    private static final int BURST = 10_000;
    private static final int ONE_BY_ONE = 500;
    private static final Pattern HOPS = Pattern.compile("(?m)^candor_hop_seconds_count\\S* (\\S+)$");
    private static final List<String> WORDINGS = List.of(
            "Revenue in %s",
            "revenue by genre since %s", "Top 3 countries by revenue in %s", "revenue in Brazil in %s");

    static void run(Consumer<Row> report) throws Exception {
        Path contract = contract();
        try (var model = new QuickModel()) {
            long start = System.nanoTime();
            try (Pipeline pipeline = start(contract, model)) {
                report.accept(Row.alone("Starting a new stack", "s", secondsSince(start)));
                var benchmark = new PipelineBenchmark(
                        pipeline, model, new Clients(pipeline.stack().status().kafka()), report);
                benchmark.warmUp();
                benchmark.metricQuestions();
                benchmark.slowModel();
                benchmark.commands(contract);
                benchmark.besideAHangingModel();
                benchmark.twoCritics(contract);
            }
        }
    }

    static Path contract() throws IOException {
        return Files.writeString(
                Pipeline.scratch("bench").resolve("shop.yaml"), Bookshop.contract("shop", Dialect.SQLITE));
    }

    static Pipeline start(Path contract, QuickModel model) throws Exception {
        Map<String, String> variables = new HashMap<>(model.variables());
        variables.putAll(Bookshop.source("shop", Dialect.SQLITE));
        variables.put("CANDOR_JAVA_OPTIONS", System.getenv().getOrDefault("CANDOR_JAVA_OPTIONS", ""));
        return Pipeline.start("bench", Settings.serving(contract, variables));
    }

    /** Eight JVMs on a small machine spend their first minutes compiling. */
    private void warmUp() {
        Load candor = load(Topic.DEFAULT_PREFIX);
        candor.run(QuickModel::question, WARM_UP, IN_FLIGHT);
        pipeline.trail(
                candor.run(PipelineBenchmark::metric, 2 * WARM_UP, IN_FLIGHT).lastRunId());
    }

    private void metricQuestions() throws Exception {
        Load candor = load(Topic.DEFAULT_PREFIX);
        Load bare = load(Relays.PREFIX);
        Load.Timings bareBurst;
        Load.Timings bareQuiet;
        try (var unused =
                new Relays(clients, candor.run(PipelineBenchmark::metric, 1, 1).lastRunId())) {
            bare.run(PipelineBenchmark::metric, WARM_UP, IN_FLIGHT);
            bareBurst = bare.run(PipelineBenchmark::metric, BURST, IN_FLIGHT);
            bareQuiet = bare.run(PipelineBenchmark::metric, ONE_BY_ONE, 1);
        }
        var usage = new Usage(pipeline.stack().status());
        Map<Part, Duration> before = usage.processorTime();
        Load.Timings burst = candor.run(PipelineBenchmark::metric, BURST, IN_FLIGHT);
        long end = System.nanoTime();
        pipeline.trail(burst.lastRunId());
        double sinkDelay = secondsSince(end);
        Map<Part, Duration> after = usage.processorTime();
        Load.Timings quiet = candor.run(PipelineBenchmark::metric, ONE_BY_ONE, 1);
        report.accept(new Row(
                "Metric questions, topic to topic",
                "a second",
                burst.perSecond(),
                "bare relays",
                bareBurst.perSecond()));
        report.accept(new Row(
                "Their median latency, one at a time", "ms", quiet.median(), "bare relays", bareQuiet.median()));
        report.accept(Row.alone("The last trail's delay after that burst", "s", sinkDelay));
        after.forEach((part, time) -> report.accept(Row.alone(
                "Processor time for each of them: " + part.id(),
                "ms",
                time.minus(before.get(part)).toNanos() / 1e6 / BURST)));
    }

    private void commands(Path contract) throws Exception {
        report.accept(Row.alone("`candor ask` on a running stack", "s", medianSeconds("ask", "Revenue in 2024")));
        report.accept(Row.alone(
                "`candor check`",
                "s",
                medianSeconds("check", "--contracts", contract.toString(), "SELECT title FROM book")));
    }

    private void slowModel() throws IOException, InterruptedException {
        Load candor = load(Topic.DEFAULT_PREFIX);
        model.take(Duration.ofSeconds(1));
        double perSecond =
                candor.run(QuickModel::question, 20 * IN_FLIGHT, IN_FLIGHT).perSecond();
        report.accept(
                new Row("300 runs in flight, model takes 1 s", "a second", perSecond, "the ideal", IN_FLIGHT / 2.0));
        var usage = new Usage(pipeline.stack().status());
        for (Part part : Usage.SERVICES) {
            report.accept(Row.alone("Resident memory after that: " + part.id(), "MB", usage.residentMegabytes(part)));
        }
    }

    private void besideAHangingModel() throws Exception {
        Load candor = load(Topic.DEFAULT_PREFIX);
        double alone = candor.run(PipelineBenchmark::metric, 2 * ONE_BY_ONE, 1).p99();
        model.take(Duration.ofHours(1));
        try (var producer = clients.producer()) {
            for (int number = 0; number < IN_FLIGHT; number++) {
                producer.send(new ProducerRecord<>(candor.questions(), Json.text(QuickModel.question(number))))
                        .get();
            }
        }
        await().atMost(Pipeline.PATIENCE).until(() -> model.callsWaiting() >= IN_FLIGHT);
        double beside = candor.run(PipelineBenchmark::metric, 2 * ONE_BY_ONE, 1).p99();
        report.accept(new Row("Metric questions' p99 while 300 runs hang", "ms", beside, "none waiting", alone));
    }

    private void twoCritics(Path contract) throws IOException {
        int questions = 10 * IN_FLIGHT;
        try (Replica second = Replica.start(pipeline, Part.CRITIC, Map.of("CANDOR_CONTRACTS", contract.toString()))) {
            second.awaitReady();
            load(Topic.DEFAULT_PREFIX).run(PipelineBenchmark::metric, questions, IN_FLIGHT);
            report.accept(new Row(
                    "Judged by the second of two critics", "runs", runsJudgedBy(second), "asked", (double) questions));
        }
    }

    private static double runsJudgedBy(Replica critic) {
        Matcher count = HOPS.matcher(critic.http().get("/q/metrics").asString());
        assertThat(count.find()).isTrue();
        return Double.parseDouble(count.group(1));
    }

    private double medianSeconds(String... arguments) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (int attempt = 0; attempt < 7; attempt++) {
            long start = System.nanoTime();
            Launcher.Result result = new Launcher(pipeline.stack().state().root())
                    .run(Map.of("CANDOR_URL", pipeline.url().toString()), arguments);
            times.add(secondsSince(start));
            assertThat(result.exit()).as(result.err()).isZero();
        }
        return Load.percentile(times, 50);
    }

    private Load load(String prefix) {
        return Load.on(clients, prefix);
    }

    static Map<String, Object> metric(int number) {
        return Map.of("question", WORDINGS.get(number % WORDINGS.size()).formatted(2023 + number % 3));
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
