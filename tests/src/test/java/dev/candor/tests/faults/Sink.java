package dev.candor.tests.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Json;
import dev.candor.stack.Part;
import dev.candor.tests.Pipeline;
import dev.candor.trail.Verification;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** A stack's evidence sink as the gateway reaches it, and its database as the owner does. */
record Sink(Map<String, String> wiring) {

    static Sink of(Pipeline pipeline) throws IOException {
        return new Sink(pipeline.stack().wiringOf(Part.SINK));
    }

    HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return send("GET", path, wiring.get("CANDOR_SINK_TOKEN"));
    }

    <T> T get(String path, Class<T> type) throws IOException, InterruptedException {
        return body(get(path), type);
    }

    Verification verify() throws IOException, InterruptedException {
        return body(send("POST", "/verification", wiring.get("CANDOR_SINK_TOKEN")), Verification.class);
    }

    HttpResponse<String> send(String method, String path, String token) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + wiring.get("QUARKUS_HTTP_PORT") + path))
                .header("Authorization", "Bearer " + token)
                .method(method, HttpRequest.BodyPublishers.noBody());
        return Rig.HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    void asOwner(String script) throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                        wiring.get("CANDOR_EVIDENCE_URL"),
                        wiring.get("CANDOR_EVIDENCE_USER"),
                        wiring.get("CANDOR_EVIDENCE_PASSWORD"));
                Statement statement = connection.createStatement()) {
            statement.execute(script);
        }
    }

    private static <T> T body(HttpResponse<String> response, Class<T> type) {
        assertThat(response.statusCode()).as("%s", response.uri()).isEqualTo(200);
        return Json.read(response.body(), type);
    }
}
