package dev.candor.tests.gateway;

import static org.awaitility.Awaitility.await;

import dev.candor.contract.Dialect;
import dev.candor.stack.Part;
import dev.candor.testing.Shared;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Pipeline;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One more gateway for a running stack, with settings of its own. */
record Replica(Process process, Path log) implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("Listening on: (http://\\S+)");

    static Replica start(Pipeline pipeline, Map<String, String> settings) throws IOException {
        Path folder = Pipeline.scratch("replica");
        Files.writeString(folder.resolve("bookshop.yaml"), Bookshop.contract("bookshop", Dialect.SQLITE));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path jar = Shared.projectRoot().resolve("gateway/target/quarkus-app/quarkus-run.jar");
        Path log = folder.resolve("gateway.log");
        var builder = new ProcessBuilder(
                java.toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar.toString());
        builder.environment().clear();
        builder.environment().putAll(pipeline.stack().wiringOf(Part.GATEWAY));
        builder.environment().putAll(Map.of("QUARKUS_HTTP_PORT", "0", "CANDOR_CONTRACTS", folder.toString()));
        builder.environment().putAll(settings);
        return new Replica(
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
    }

    /** Waits until the replica is listening. */
    RequestSpecification http() {
        Matcher listening =
                await().atMost(Pipeline.PATIENCE).until(() -> LISTENING.matcher(Files.readString(log)), Matcher::find);
        return RestAssured.given().baseUri(listening.group(1)).contentType("application/json");
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
