package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.candor.stack.Part;
import dev.candor.testing.Shared;
import dev.candor.tests.Pipeline;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One more replica of the critic, beside a stack's own. */
record SecondCritic(Process process, Path log) implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("Listening on: (http://\\S+)");
    private static final Pattern RUNS = Pattern.compile("(?m)^candor_hop_seconds_count\\S* (\\S+)$");

    static SecondCritic start(Pipeline pipeline, Path contract) throws IOException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path jar = Shared.projectRoot().resolve("critic-service/target/quarkus-app/quarkus-run.jar");
        Path log = Pipeline.scratch("replica").resolve("critic.log");
        var builder = new ProcessBuilder(java.toString(), "-Xmx256m", "-XX:+UseSerialGC", "-jar", jar.toString());
        builder.environment().putAll(pipeline.stack().wiringOf(Part.CRITIC));
        builder.environment()
                .putAll(Map.of(
                        "QUARKUS_HTTP_PORT",
                        "0",
                        "CANDOR_CONTRACTS",
                        contract.toString(),
                        "CANDOR_INSTANCE",
                        "second"));
        return new SecondCritic(
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
    }

    void awaitReady() {
        String url = url();
        await().atMost(Pipeline.PATIENCE)
                .until(() -> RestAssured.get(url + "/q/health/ready").statusCode() == 200);
    }

    double runsJudged() {
        Matcher count = RUNS.matcher(RestAssured.get(url() + "/q/metrics").asString());
        assertThat(count.find()).isTrue();
        return Double.parseDouble(count.group(1));
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private String url() {
        return await().atMost(Pipeline.PATIENCE)
                .until(() -> LISTENING.matcher(Files.readString(log)), Matcher::find)
                .group(1);
    }
}
