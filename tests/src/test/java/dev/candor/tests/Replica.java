package dev.candor.tests;

import static org.awaitility.Awaitility.await;

import dev.candor.stack.Part;
import dev.candor.testing.Shared;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One more process of a service, beside a running stack's own, with settings of its own. */
public record Replica(Process process, Path log) implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("Listening on: (http://\\S+)");

    public static Replica start(Pipeline pipeline, Part service, Map<String, String> settings) throws IOException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path jar = Shared.projectRoot().resolve(service.id()).resolve("target/quarkus-app/quarkus-run.jar");
        Path log = Pipeline.scratch("replica").resolve(service.id() + ".log");
        var builder = new ProcessBuilder(
                java.toString(), "-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar.toString());
        Map<String, String> variables = builder.environment();
        variables.clear();
        variables.putAll(pipeline.stack().wiringOf(service));
        variables.putAll(settings);
        variables.put("QUARKUS_HTTP_PORT", "0");
        // Under the same name, it would take the place of the stack's own in their consumer group.
        variables.remove("CANDOR_INSTANCE");
        return new Replica(
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
    }

    /** Waits until the replica is listening. */
    public URI url() {
        Matcher listening =
                await().atMost(Pipeline.PATIENCE).until(() -> LISTENING.matcher(Files.readString(log)), Matcher::find);
        return URI.create(listening.group(1));
    }

    public RequestSpecification http() {
        return RestAssured.given().baseUri(url().toString()).contentType("application/json");
    }

    public void awaitReady() {
        await().atMost(Pipeline.PATIENCE)
                .until(() -> http().get("/q/health/ready").statusCode() == 200);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
