package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.Json;
import dev.candor.message.Topic;
import dev.candor.stack.Part;
import dev.candor.stack.Settings;
import dev.candor.stack.Status;
import dev.candor.testing.StubModel;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Launcher;
import dev.candor.tests.Pipeline;
import dev.candor.tests.bench.Benchmark.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A local stack on the bookshop, whose data is so small that what is measured is Candor and not the database. */
record PipelineBenchmark(Pipeline pipeline, StubModel model, Clients clients, Consumer<Row> report) {
    private static final int IN_FLIGHT = 300;
    private static final int WARM_UP = 20_000;
    private static final int BURST = 10_000;
    private static final int ONE_BY_ONE = 500;
    private static final List<String> WORDINGS = List.of(
            "Revenue in %s",
            "revenue by genre since %s", "Top 3 countries by revenue in %s", "revenue in Brazil in %s");

    static void run(Consumer<Row> report) throws Exception {
        Path contract = Files.writeString(
                Pipeline.scratch("bench").resolve("shop.yaml"), Bookshop.contract("shop", Dialect.SQLITE));
        try (var model = new StubModel()) {
            Map<String, String> variables = new HashMap<>(Pipeline.modelsAt(model));
            variables.putAll(Bookshop.source("shop", Dialect.SQLITE));
            variables.put("CANDOR_JAVA_OPTIONS", System.getenv().getOrDefault("CANDOR_JAVA_OPTIONS", ""));
            long start = System.nanoTime();
            try (Pipeline pipeline = Pipeline.start("bench", Settings.serving(contract, variables))) {
                report.accept(Row.alone("Starting a new stack", "s", secondsSince(start)));
                var benchmark = new PipelineBenchmark(
                        pipeline, model, new Clients(pipeline.stack().status().kafka()), report);
                benchmark.metricQuestions();
                benchmark.commands(contract);
                benchmark.generatedAnswers();
                benchmark.besideAHangingModel();
                benchmark.memory();
            }
        }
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
        pipeline.trail(candor.run(PipelineBenchmark::metric, WARM_UP, IN_FLIGHT).lastRunId());
        Load.Timings burst = candor.run(PipelineBenchmark::metric, BURST, IN_FLIGHT);
        long end = System.nanoTime();
        pipeline.trail(burst.lastRunId());
        double sinkDelay = secondsSince(end);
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
    }

    private void commands(Path contract) throws Exception {
        report.accept(Row.alone("`candor ask` on a running stack", "s", medianSeconds("ask", "Revenue in 2024")));
        report.accept(Row.alone(
                "`candor check`",
                "s",
                medianSeconds("check", "--contracts", contract.toString(), "SELECT title FROM book")));
    }

    private void generatedAnswers() {
        Load candor = load(Topic.DEFAULT_PREFIX);
        model.follow(PipelineBenchmark::reply);
        candor.run(PipelineBenchmark::freeForm, 3000, IN_FLIGHT);
        model.follow(PipelineBenchmark::reply);
        report.accept(Row.alone(
                "Generated answers, instant model",
                "a second",
                candor.run(PipelineBenchmark::freeForm, 2000, IN_FLIGHT).perSecond()));
        model.follow(call -> {
            Thread.sleep(1000);
            return reply(call);
        });
        double perSecond = candor.run(PipelineBenchmark::freeForm, 10 * IN_FLIGHT, IN_FLIGHT)
                .perSecond();
        report.accept(
                new Row("300 runs in flight, model takes 1 s", "a second", perSecond, "the ideal", IN_FLIGHT / 2.0));
    }

    private void besideAHangingModel() throws Exception {
        Load candor = load(Topic.DEFAULT_PREFIX);
        double alone = candor.run(PipelineBenchmark::metric, 2 * ONE_BY_ONE, 1).p99();
        var allWaiting = new CountDownLatch(IN_FLIGHT);
        model.follow(call -> {
            allWaiting.countDown();
            Thread.sleep(Duration.ofMinutes(5).toMillis());
            return reply(call);
        });
        try (var producer = clients.producer()) {
            for (int number = 0; number < IN_FLIGHT; number++) {
                producer.send(new ProducerRecord<>(candor.questions(), Json.text(freeForm(number))))
                        .get();
            }
        }
        assertThat(allWaiting.await(1, TimeUnit.MINUTES)).isTrue();
        double beside = candor.run(PipelineBenchmark::metric, 2 * ONE_BY_ONE, 1).p99();
        report.accept(new Row("Metric questions' p99 while 300 runs hang", "ms", beside, "none waiting", alone));
    }

    private void memory() throws IOException, InterruptedException {
        Status status = pipeline.stack().status();
        for (Part part : Stream.of(Part.values()).filter(Part::isService).toList()) {
            String kilobytes = CriticBenchmark.output(
                    "ps", "-o", "rss=", "-p", status.of(part).pid().toString());
            report.accept(Row.alone(
                    "Resident memory at the end: " + part.id(), "MB", Long.parseLong(kilobytes.strip()) / 1024.0));
        }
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
        return new Load(clients, Topic.QUESTIONS.named(prefix), Topic.ANSWERS.named(prefix));
    }

    private static Map<String, Object> metric(int number) {
        return Map.of("question", WORDINGS.get(number % WORDINGS.size()).formatted(2023 + number % 3));
    }

    private static Map<String, Object> freeForm(int number) {
        return Map.of("question", "How many books are longer than " + number + " pages?");
    }

    /** The two drafts differ, so that both run and are compared. */
    private static StubModel.Reply reply(StubModel.Call call) {
        String test = call.model().equals("first") ? "pages > 100" : "pages >= 101";
        return call.wantsPlan()
                ? StubModel.plansSql("book")
                : StubModel.drafts("SELECT COUNT(*) AS books FROM book WHERE " + test);
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
