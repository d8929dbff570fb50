package dev.candor.tests.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.contract.Dialect;
import dev.candor.message.Json;
import dev.candor.message.Party;
import dev.candor.testing.TestDatabase;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Utils;

/** All of the Compose file but Grafana, as Compose reads it. This machine's PostgreSQL and Prometheus stand in for their images. */
record ComposeStack(JsonNode services, Host host) {
    static JsonNode services(Map<String, String> shell) throws IOException, InterruptedException {
        return Json.read(Tool.named("docker-compose").output(shell, "config", "--format=json"), JsonNode.class)
                .get("services");
    }

    void up() throws IOException, InterruptedException, SQLException {
        Tool prometheus = Tool.named("prometheus");
        host.route("0.0.0.0:9092", host.port("kafka:9092"));
        host.route("0.0.0.0:9095", host.port("127.0.0.1:9095"));
        Stream.of("127.0.0.1:9093", "127.0.0.1:9094").forEach(host::port);
        Party.services().forEach(service -> host.port(service.id() + ":8080"));

        host.runToItsEnd(container("setup"));
        host.start(container("kafka"));
        createDatabase();
        Path brokerIsReady = Path.of(
                host.moved("kafka", services.at("/kafka/healthcheck/test/3").asText()));
        host.awaitThat("kafka", () -> Files.exists(brokerIsReady));
        for (Party service : Party.services()) {
            host.start(container(service.id()));
        }
        Party.services().forEach(service -> host.awaitReady(service.id()));
        start(prometheus);
    }

    Container container(String name) throws IOException {
        JsonNode service = services.get(name);
        Map<String, Path> mounts = new HashMap<>();
        for (JsonNode volume : service.get("volumes")) {
            mounts.put(
                    volume.get("target").asText(), volume(volume.get("source").asText()));
        }
        return new Container(
                name,
                service.at("/build/target").asText(),
                Documents.texts(service.get("command")),
                Documents.textsByName(service.path("environment")),
                mounts);
    }

    Path volume(String name) throws IOException {
        return host.folder("volumes/" + name);
    }

    RequestSpecification gateway() throws IOException {
        return RestAssured.given()
                .baseUri("http://" + host.address("gateway:8080"))
                .contentType("application/json")
                .header(
                        "Authorization",
                        "Bearer "
                                + Files.readString(volume("operator-secrets").resolve("api-key"))
                                        .strip());
    }

    /** Connects through the published port, with the client properties in one of the volumes. */
    Asker kafkaClient(String volume, String file) throws IOException {
        Map<String, Object> connection = new HashMap<>(
                Utils.propsToMap(Utils.loadProps(volume(volume).resolve(file).toString())));
        connection.put("bootstrap.servers", host.address("127.0.0.1:9095"));
        return new Asker(connection, "candor.asker");
    }

    /** Connects as Grafana's data source is told to. */
    Connection grafanasConnection() throws IOException, SQLException {
        JsonNode source =
                Documents.read("deploy/compose/grafana/datasources.yaml").at("/datasources/1");
        String passwordFile = source.at("/secureJsonData/password").asText().replaceAll(".*/|}", "");
        return DriverManager.getConnection(
                "jdbc:postgresql://" + host.address(source.get("url").asText()) + "/"
                        + source.at("/jsonData/database").asText(),
                source.get("user").asText(),
                Files.readString(volume("grafana-secrets").resolve(passwordFile)));
    }

    private void createDatabase() throws SQLException, IOException {
        TestDatabase server = TestDatabase.create(Dialect.POSTGRESQL, "SELECT 1");
        host.route(
                "postgres:5432",
                URI.create(server.url().substring("jdbc:".length())).getPort());
        for (String statement : Files.readAllLines(volume("postgres-secrets").resolve("accounts.sql"))) {
            server.execute(statement);
        }
        // The tests' server trusts everyone, and the image's asks for passwords.
        server.addLoginRule("host evidence all 127.0.0.1/32 scram-sha-256");
    }

    private void start(Tool prometheus) throws IOException {
        Path folder = host.folder("prometheus");
        String settings = host.readdressed(Documents.text("deploy/compose/prometheus.yml"))
                .replace("15s", "1s");
        Files.writeString(folder.resolve("alerts.yaml"), Documents.text(Chart.FOLDER + "/files/alerts.yaml"));
        host.start(
                "prometheus",
                prometheus.command(
                        "--config.file=" + Files.writeString(folder.resolve("prometheus.yml"), settings),
                        "--storage.tsdb.path=" + folder.resolve("data"),
                        "--web.listen-address=" + host.address("prometheus:9090")),
                Map.of());
        host.awaitThat("prometheus", () -> host.log("prometheus").contains("Server is ready"));
    }
}
