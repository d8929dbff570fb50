package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.candor.contract.Dialect;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.Topic;
import dev.candor.stack.Part;
import dev.candor.stack.Settings;
import dev.candor.testing.StubModel;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Pipeline;
import dev.candor.tests.bench.Benchmark.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** One stack for all of the {@link Scenario}s. It begins with the bookshop, and each adds its own contracts. */
record Bench(Pipeline pipeline, StubModel model, Path contracts, Consumer<Row> report) {
    static final String SHOP = "shop";

    /** Runs those of the parts that are scenarios. The evidence comes first, since it counts the stored runs. */
    static void run(List<String> parts, Consumer<Row> report) throws Exception {
        List<Scenario> scenarios = Stream.of(
                        Map.entry("evidence", new EvidenceBenchmark()),
                        Map.entry("metricflow", new MetricFlowBenchmark()),
                        Map.entry("tables", new TablesBenchmark()),
                        Map.entry("sizes", new SizesBenchmark()))
                .filter(part -> parts.contains(part.getKey()))
                .<Scenario>map(Map.Entry::getValue)
                .toList();
        if (scenarios.isEmpty()) {
            return;
        }
        Path contracts = Pipeline.scratch("scenarios");
        Files.writeString(contracts.resolve("shop.yaml"), Bookshop.contract(SHOP, Dialect.SQLITE));
        try (var model = new StubModel()) {
            Map<String, String> variables = new HashMap<>(Pipeline.modelsAt(model));
            variables.putAll(Bookshop.source(SHOP, Dialect.SQLITE));
            for (Scenario scenario : scenarios) {
                variables.putAll(scenario.prepare());
            }
            try (Pipeline pipeline = Pipeline.start("scenarios", Settings.serving(contracts, variables))) {
                var bench = new Bench(pipeline, model, contracts, report);
                for (Scenario scenario : scenarios) {
                    scenario.measure(bench);
                }
                bench.reportMemory();
            }
        }
    }

    /** Adds a contract, and waits until it has a profile and every stage has it. */
    void serve(String name, String contract) throws IOException {
        Files.writeString(contracts.resolve(name + ".yaml"), contract);
        try (var profiles = clients().fromStart(Topic.PROFILES.named(Topic.DEFAULT_PREFIX))) {
            await().atMost(Duration.ofMinutes(5))
                    .pollInSameThread()
                    .until(() -> StreamSupport.stream(
                                    profiles.poll(Duration.ofSeconds(1)).spliterator(), false)
                            .anyMatch(profile -> name.equals(profile.key())));
        }
        await().atMost(Pipeline.PATIENCE)
                .until(() -> ask(Map.of("contract", name, "sql", "SELECT 1")).status() == Answer.Status.ANSWERED);
    }

    Client gateway() {
        return new Client(pipeline.url(), Map.of());
    }

    /** Asks through REST. */
    Answer ask(Map<String, ?> question) throws IOException {
        return Json.read(gateway().post("/v1/questions?wait=120", question), Answer.class);
    }

    Answer answered(Map<String, ?> question) throws IOException {
        Answer answer = ask(question);
        assertThat(answer.status()).as("%s", answer).isEqualTo(Answer.Status.ANSWERED);
        return answer;
    }

    Clients clients() throws IOException {
        return new Clients(pipeline.stack().status().kafka());
    }

    Load topics() throws IOException {
        return Load.on(clients(), Topic.DEFAULT_PREFIX);
    }

    /** The stub plans SQL on the table, and drafts one query for the first model and another for the second. */
    void draft(String table, String first, String second) {
        model.follow(call -> call.wantsPlan()
                ? StubModel.plansSql(table)
                : StubModel.drafts(call.model().equals("first") ? first : second));
    }

    private void reportMemory() throws IOException, InterruptedException {
        var usage = new Usage(pipeline.stack().status());
        for (Part part : Usage.SERVICES) {
            report.accept(
                    Row.alone("Resident memory after those parts: " + part.id(), "MB", usage.residentMegabytes(part)));
        }
    }
}
