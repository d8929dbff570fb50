package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.candor.message.Json;
import dev.candor.testing.Shared;
import dev.candor.tests.Launcher;
import dev.candor.tests.Pipeline;
import dev.candor.tests.bench.Benchmark.Row;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Metric queries through REST against MetricFlow in a warm process, on the DuckDB file of the example dbt project. */
final class MetricFlowBenchmark implements Scenario {
    private static final String CONTRACT = "dbt_shop";
    private static final List<String> METRICS = List.of("revenue", "orders", "buyers", "paid_revenue", "order_value");
    /** Candor's name for a dimension, and MetricFlow's. */
    private static final List<List<String>> DIMENSIONS = List.of(
            List.of("status", "order_id__status"),
            List.of("segment", "customer__segment"),
            List.of("region_name", "customer__region__region_name"));

    private static final int QUERIES = 60;
    private static final int RUNS_TO_WARM_UP = 30_000;

    private record Query(String metric, String dimension, String groupBy, LocalDate first, LocalDate last) {}

    /** What MetricFlow took, and the sum of each query's values. */
    private record Reference(double median, List<Double> sums) {}

    private final List<Query> queries =
            IntStream.range(0, QUERIES).mapToObj(MetricFlowBenchmark::query).toList();
    private Path project;
    private Reference reference;

    /** MetricFlow goes first, since it opens the file for writing, and has the machine to itself. */
    @Override
    public Map<String, String> prepare() throws IOException, InterruptedException {
        project = Pipeline.scratch("dbt");
        Python python = Python.with("metricflow", "dbt-metricflow[dbt-duckdb]", "dbt-core<1.11");
        String example = Shared.projectRoot().resolve("examples/dbt-shop").toString();
        reference = Json.read(
                python.script("time_metricflow.py", example, project.toString(), Json.text(queries)), Reference.class);
        return SourceAddress.parse(project.resolve("shop.duckdb").toString()).environment(CONTRACT);
    }

    @Override
    public void measure(Bench bench) throws Exception {
        Launcher.Result imported = bench.pipeline().candor("import", "dbt", "--name", CONTRACT, project.toString());
        assertThat(imported.exit()).as(imported.err()).isZero();
        bench.serve(CONTRACT, imported.out());
        compare(bench, "A metric query through REST, on DuckDB, after 600", 600);
        bench.topics().run(MetricFlowBenchmark::shopQuestion, RUNS_TO_WARM_UP, 300);
        compare(bench, "The same on a warm stack", 6000);
    }

    private void compare(Bench bench, String what, int toWarmUp) throws Exception {
        double median = new Turns("MetricFlow", toWarmUp, 5 * QUERIES).median(turn -> ask(bench, turn % QUERIES));
        bench.report().accept(new Row(what, "ms", median, "MetricFlow", reference.median()));
    }

    private static Map<String, Object> shopQuestion(int number) {
        return Map.of(
                "contract",
                Bench.SHOP,
                "question",
                PipelineBenchmark.metric(number).get("question"));
    }

    private void ask(Bench bench, int number) throws IOException {
        Query query = queries.get(number);
        Map<String, Object> metricQuery = Map.of(
                "metrics", List.of(query.metric()),
                "dimensions", List.of(query.dimension()),
                "time", Map.of("from", query.first(), "before", query.last().plusDays(1)));
        double sum = bench.answered(Map.of("contract", CONTRACT, "metric_query", metricQuery)).rows().stream()
                .map(row -> row.get(1))
                .filter(Objects::nonNull)
                .mapToDouble(value -> ((Number) value).doubleValue())
                .sum();
        assertThat(sum).as("%s", query).isCloseTo(reference.sums().get(number), within(0.01));
    }

    private static Query query(int number) {
        List<String> dimension = DIMENSIONS.get(number % DIMENSIONS.size());
        LocalDate first = LocalDate.of(2023, 12, 1).plusDays(number);
        return new Query(
                METRICS.get(number % METRICS.size()), dimension.get(0), dimension.get(1), first, first.plusDays(90));
    }
}
