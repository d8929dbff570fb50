package dev.candor.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Json;
import dev.candor.testing.Shared;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the panels' queries as Grafana would, with every variable at All and a range of an hour. */
record Dashboards(ComposeStack stack) {
    /** One series: its labels and its value now. */
    record Sample(Map<String, String> labels, double value) {}

    static List<JsonNode> panels() throws IOException {
        List<JsonNode> panels = new ArrayList<>();
        try (Stream<Path> files = Files.list(Shared.projectRoot().resolve(Chart.FOLDER + "/files/dashboards"))) {
            for (Path file : files.sorted().toList()) {
                Json.read(Files.readString(file), JsonNode.class).get("panels").forEach(panels::add);
            }
        }
        return panels;
    }

    static JsonNode firstQueryOf(String title) throws IOException {
        return panels().stream()
                .filter(panel -> panel.get("title").asText().equals(title))
                .findFirst()
                .orElseThrow()
                .at("/targets/0");
    }

    /** A panel's values by one label. */
    Map<String, Double> values(String title, String label) throws IOException {
        return samples(firstQueryOf(title).get("expr").asText()).stream()
                .collect(Collectors.toMap(sample -> sample.labels().getOrDefault(label, ""), Sample::value));
    }

    List<Sample> samples(String promQl) {
        String query = promQl.replace("$__rate_interval", "1h")
                .replace("$__range", "1h")
                .replace("$namespace", ".*")
                .replace("$contract", "(demo|none)");
        JsonNode reply = Json.read(
                RestAssured.given()
                        .formParam("query", query)
                        .post("http://" + stack.host().address("prometheus:9090") + "/api/v1/query")
                        .asByteArray(),
                JsonNode.class);
        assertThat(reply.path("status").asText()).as(query + ": " + reply).isEqualTo("success");
        return reply.at("/data/result")
                .valueStream()
                .map(series -> new Sample(
                        Documents.textsByName(series.get("metric")),
                        series.at("/value/1").asDouble(Double.NaN)))
                .toList();
    }

    List<String> column(JsonNode query, String column) throws IOException, SQLException {
        String sql = query.get("rawSql")
                .asText()
                .replaceAll("\\$__timeFilter\\((\\w+)\\)", "$1 BETWEEN now() - interval '1 hour' AND now()")
                .replace("${contract:sqlstring}", "'demo','none'");
        try (Connection connection = stack.grafanasConnection();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(column));
            }
            return values;
        }
    }
}
