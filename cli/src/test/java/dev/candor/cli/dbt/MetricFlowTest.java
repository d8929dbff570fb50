package dev.candor.cli.dbt;

import static dev.candor.cli.outline.Drafts.candor;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.cli.outline.Drafts;
import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Metric;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.metrics.CompiledQuery;
import dev.candor.metrics.Metrics;
import dev.candor.metrics.Rulebook;
import dev.candor.testing.Shared;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Builds the example project with dbt, imports it, and asks Candor and MetricFlow the same questions. */
@EnabledIfSystemProperty(named = "candor.dbt", matches = ".+", disabledReason = "Needs -Dcandor.dbt=VENV")
class MetricFlowTest {
    /** MetricFlow's names for the dimensions. */
    private static final Map<String, String> GROUP_BY = Map.of(
            "status", "order_id__status",
            "is_gift", "order_id__is_gift",
            "basket", "order_id__basket",
            "segment", "customer__segment",
            "region_name", "customer__region__region_name",
            "depot", "stock_count__depot");

    /** The months at either end of the example's orders are not whole, and MetricFlow's calendar runs past both. */
    private static final Pattern WHOLE_MONTH = Pattern.compile("(2023-12|2024-0[1-6]).*");

    private static final Set<String> RUNNING = Set.of("lifetime_revenue", "revenue_this_year", "weekly_buyers");
    private static final int DECIMALS = 6;

    @TempDir
    Path project;

    @Test
    void importedMetricsReturnWhatMetricFlowReturns() throws Exception {
        build();
        Contract contract = candor("import", "dbt", project.toString()).contract();
        Set<String> declared = Artifacts.read(project).manifest().metrics().values().stream()
                .map(DbtMetric::name)
                .collect(Collectors.toSet());
        Metrics metrics = Rulebook.of(contract).metrics();
        Access access = Access.unrestricted(contract);
        List<MetricQuery> queries = metrics.offeredTo(access).metrics().values().stream()
                .filter(metric -> declared.contains(metric.name()))
                .flatMap(MetricFlowTest::queries)
                .toList();
        assertThat(declared)
                .filteredOn(name -> !contract.metrics().containsKey(name))
                .containsOnly("opening_stock", "leeds_stock", "repeat_rate");

        JsonNode expected = askMetricFlow(queries);

        try (var warehouse = new Warehouse(
                contract, SourceAddress.parse(project.resolve("shop.duckdb").toString()), 1)) {
            assertSoftly(softly -> IntStream.range(0, queries.size()).forEach(index -> {
                CompiledQuery compiled = metrics.compile(access, queries.get(index), LocalDate.of(2025, 1, 1));
                var rows = compiled.present(Drafts.rows(contract, warehouse, compiled.sql()), false, List.of())
                        .rows();
                softly.assertThat(differences(queries.get(index), Json.MAPPER.valueToTree(rows), expected.get(index)))
                        .as(Json.text(queries.get(index)))
                        .isEmpty();
            }));
        }
        System.out.println("Compared " + queries.size() + " queries with MetricFlow.");
    }

    private static Stream<MetricQuery> queries(Metric metric) {
        List<List<String>> cuts = Stream.concat(
                        Stream.of(List.<String>of()),
                        metric.dimensions().stream().map(List::of))
                .toList();
        return grains(metric)
                .flatMap(grain -> cuts.stream()
                        .map(cut -> new MetricQuery(
                                List.of(metric.name()), cut, grain, List.of(), null, null, List.of(), null)));
    }

    private static Stream<String> grains(Metric metric) {
        if (metric.expr().contains("prior(")) {
            return Stream.of("month");
        }
        if (metric.cumulative() == null) {
            return Stream.of(null, "month", "day");
        }
        // By month, MetricFlow passes over a last day whose window is empty, and Candor reads it.
        return metric.cumulative().span() instanceof Metric.Trailing ? Stream.of("day") : Stream.of("month", "day");
    }

    private static List<String> differences(MetricQuery query, JsonNode ours, JsonNode theirs) {
        Map<List<String>, BigDecimal> found = values(query, ours);
        Map<List<String>, BigDecimal> expected = values(query, theirs);
        assertThat(expected).as(Json.text(query)).isNotEmpty();
        return Stream.concat(expected.keySet().stream(), found.keySet().stream())
                .distinct()
                .filter(group -> !agree(query, group, found.get(group), expected.get(group)))
                .map(group -> group + " " + found.get(group) + " against " + expected.get(group))
                .toList();
    }

    /** Two numbers must be equal. One side may have none only in the ways that docs/sources.md gives. */
    private static boolean agree(MetricQuery query, List<String> group, BigDecimal ours, BigDecimal theirs) {
        String metric = query.metrics().get(0);
        if (theirs == null) {
            return ours.signum() == 0 || (metric.equals("revenue_growth") && ours.intValue() == -100);
        }
        if (ours == null) {
            return theirs.signum() == 0
                    || (RUNNING.contains(metric)
                            && !WHOLE_MONTH.matcher(group.get(0)).matches());
        }
        return ours.compareTo(theirs) == 0;
    }

    private static Map<List<String>, BigDecimal> values(MetricQuery query, JsonNode rows) {
        Map<List<String>, BigDecimal> values = new LinkedHashMap<>();
        for (JsonNode row : rows) {
            List<String> cells =
                    row.valueStream().map(JsonNode::asText).collect(Collectors.toCollection(ArrayList::new));
            String value = cells.remove(cells.size() - 1);
            if (query.grain() != null) {
                cells.set(0, cells.get(0).substring(0, "yyyy-mm-dd".length()));
            }
            if (!value.equals("null")) {
                values.put(cells, new BigDecimal(value).setScale(DECIMALS, RoundingMode.HALF_UP));
            }
        }
        return values;
    }

    private void build() throws Exception {
        Path example = Shared.projectRoot().resolve("examples/dbt-shop");
        try (Stream<Path> files = Files.walk(example)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(yml|sql)"))
                    .toList()) {
                Path copy = project.resolve(example.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        run("dbt", "build");
        run("dbt", "docs", "generate");
    }

    private JsonNode askMetricFlow(List<MetricQuery> queries) throws Exception {
        List<List<Object>> questions = new ArrayList<>();
        for (MetricQuery query : queries) {
            Stream<String> time = Stream.ofNullable(query.grain()).map(grain -> "metric_time__" + grain);
            questions.add(List.of(
                    query.metrics().get(0),
                    Stream.concat(time, query.dimensions().stream().map(GROUP_BY::get))
                            .toList()));
        }
        Files.write(project.resolve("questions.json"), Json.bytes(questions));
        run(
                "python",
                Path.of(getClass().getResource("/dbt/ask_metricflow.py").toURI())
                        .toString(),
                "questions.json",
                "answers.json");
        return Json.MAPPER.readTree(project.resolve("answers.json").toFile());
    }

    private void run(String program, String... arguments) throws Exception {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("candor.dbt"), "bin", program).toString());
        command.command().addAll(List.of(arguments));
        Process process =
                command.directory(project.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
