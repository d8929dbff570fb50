package dev.candor.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.stack.LocalStack;
import dev.candor.stack.Settings;
import dev.candor.testing.Shared;
import dev.candor.testing.StubModel;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A real local stack in a scratch folder, and the ways that users reach it. */
public final class Pipeline implements AutoCloseable {
    /** Generous, so that a busy machine fails no test: nothing here measures speed. */
    public static final Duration PATIENCE = Duration.ofSeconds(90);

    private static final int MOST_MINUTES = System.getenv("REAL_MODEL_URL") == null ? 2 : 15;

    private final LocalStack stack;
    private final Settings settings;
    private final URI url;

    private Pipeline(LocalStack stack, Settings settings) throws IOException, InterruptedException {
        this.stack = stack;
        this.settings = settings;
        this.url = stack.up(settings);
    }

    /** The state folder is left under {@code target}, where its logs explain a failed test. */
    public static Pipeline start(String name, Settings settings) throws IOException, InterruptedException {
        return new Pipeline(
                new LocalStack(Shared.projectRoot(), scratch(name).resolve("state"), progress -> {}), settings);
    }

    public static Path scratch(String name) throws IOException {
        Path parent = Files.createDirectories(Shared.projectRoot().resolve("tests/target/stacks"));
        return Files.createTempDirectory(parent, name + "-");
    }

    /** The variables that make both drafts, and the plan, go to the stub, under the names "first" and "second". */
    public static Map<String, String> modelsAt(StubModel stub) {
        return Map.of(
                "CANDOR_MODEL", "openai:first", "CANDOR_SECOND_MODEL", "openai:second", "CANDOR_MODEL_URL", stub.url());
    }

    public LocalStack stack() {
        return stack;
    }

    public URI url() {
        return url;
    }

    /** Starts again whatever has died. */
    public void up() throws IOException, InterruptedException {
        stack.up(settings);
    }

    public RequestSpecification http() {
        return RestAssured.given().baseUri(url.toString()).contentType("application/json");
    }

    /** Posts a question, given as its JSON or as anything that becomes it, and waits for the answer. */
    public Answer ask(Object question) {
        String body = question instanceof String json ? json : Json.text(question);
        Response response = http().body(body.getBytes(UTF_8)).post("/v1/questions?wait=60");
        // A real model on a small machine can take minutes.
        for (int minutes = 1; response.statusCode() == 202 && minutes < MOST_MINUTES; minutes++) {
            response = http().get("/v1/runs/{id}?wait=60", response.<String>path("run_id"));
        }
        return Json.read(response.then().statusCode(200).extract().asByteArray(), Answer.class);
    }

    /** The entries of a run's trail, once its outcome is there. */
    public List<JsonNode> trail(String runId) {
        return await().atMost(PATIENCE)
                .until(
                        () -> Json.read(http().get("/v1/runs/{id}/trail", runId).asByteArray(), JsonNode.class)
                                .path("entries")
                                .valueStream()
                                .toList(),
                        entries -> entries.stream()
                                .anyMatch(entry -> entry.path("type").asText().equals("outcome")));
    }

    public Topics topics() throws IOException {
        return new Topics(stack.status().kafka());
    }

    /** Runs the launcher against this stack. */
    public Launcher.Result candor(String... arguments) throws IOException, InterruptedException {
        return new Launcher(stack.state().root()).run(arguments);
    }

    @Override
    public void close() throws IOException {
        try {
            stack.down();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
