package dev.candor.tests.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.candor.testing.Shared;
import dev.candor.tests.Pipeline;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a container engine. It runs the image's own entry point, on the files that the Dockerfile's script
 * lays out, with a container's variables and mounts and nothing else. Only addresses and paths are changed: each host
 * and port becomes a free port on loopback, and each container's paths move under a folder of its own.
 */
final class Host implements AutoCloseable {
    static final Duration STARTUP = Duration.ofMinutes(4);

    private static final Pattern PATH = Pattern.compile("(?<![\\w/.-])/(etc/candor|var/lib/candor|tmp)\\b");
    private static final Pattern DOCKERFILE_VARIABLE = Pattern.compile("(?m)^ENV (\\w+)=(\\S+)$");
    private static @Nullable Path images;

    private final Path folder;
    private final Map<String, Integer> ports = new HashMap<>();
    private final Map<String, Process> running = new LinkedHashMap<>();
    private final Map<String, Container> containers = new HashMap<>();

    /** Its folder is left under {@code target}, where the logs explain a failed test. */
    Host(String name) throws IOException {
        folder = Pipeline.scratch(name);
    }

    Path folder(String name) throws IOException {
        return Files.createDirectories(folder.resolve(name));
    }

    /** The loopback port that stands for a {@code host:port}. */
    int port(String address) {
        return ports.computeIfAbsent(address, unused -> freePort());
    }

    String address(String address) {
        return "127.0.0.1:" + port(address);
    }

    void route(String address, int port) {
        ports.put(address, port);
    }

    /** The text with each address that has a port here replaced. */
    String readdressed(String text) {
        return Pattern.compile("[\\w.-]+:\\d+")
                .matcher(text)
                .replaceAll(found -> ports.containsKey(found.group()) ? address(found.group()) : found.group());
    }

    /** The text as the container must be given it here. */
    String moved(String container, String text) {
        String root = Matcher.quoteReplacement(folder.resolve(container).toString());
        return PATH.matcher(readdressed(text)).replaceAll(root + "$0");
    }

    void start(Container container) throws IOException, InterruptedException {
        String name = container.name();
        Path scratch = folder(name + "/tmp");
        for (Map.Entry<String, Path> mount : container.mounts().entrySet()) {
            Path link = folder.resolve(name + mount.getKey());
            Files.createDirectories(link.getParent());
            Files.deleteIfExists(link);
            Files.createSymbolicLink(link, mount.getValue());
        }
        Map<String, String> variables = new HashMap<>();
        DOCKERFILE_VARIABLE
                .matcher(Documents.text("deploy/image/Dockerfile"))
                .results()
                .forEach(line -> variables.put(line.group(1), line.group(2)));
        container.variables().forEach((variable, value) -> variables.put(variable, moved(name, value)));
        variables.put("QUARKUS_HTTP_HOST", "127.0.0.1");
        variables.put("QUARKUS_HTTP_PORT", "" + port(name + ":" + variables.get("QUARKUS_HTTP_PORT")));
        variables.put("TMPDIR", scratch.toString());
        // No container limits the memory here, and a short life does not repay the optimising compiler.
        variables.put("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=768m -XX:TieredStopAtLevel=1");
        List<String> command =
                new ArrayList<>(List.of(image(container.target()).resolve("run").toString()));
        container.arguments().forEach(argument -> command.add(moved(name, argument)));
        containers.put(name, container);
        start(name, command, variables);
    }

    void start(String name, List<String> command, Map<String, String> variables) throws IOException {
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(logFile(name).toFile());
        builder.environment().clear();
        builder.environment().putAll(variables);
        builder.environment()
                .put(
                        "PATH",
                        Tool.ofTheJdk("java").executable().getParent() + File.pathSeparator + System.getenv("PATH"));
        running.put(name, builder.start());
    }

    void runToItsEnd(Container container) throws IOException, InterruptedException {
        start(container);
        assertThat(running.remove(container.name()).waitFor())
                .as(log(container.name()))
                .isZero();
    }

    /** Asks the image's own health check. */
    boolean isReady(String service) throws IOException, InterruptedException {
        return new Tool(image(containers.get(service).target()).resolve("ready"))
                        .run(Map.of("QUARKUS_HTTP_PORT", "" + port(service + ":8080")))
                        .exit()
                == 0;
    }

    void awaitReady(String service) {
        awaitThat(service, () -> isReady(service));
    }

    /** Gives up at once if the process dies, and shows its log. */
    void awaitThat(String name, Callable<Boolean> condition) {
        await(name + ", whose log is " + logFile(name))
                .atMost(STARTUP)
                .pollInterval(Duration.ofMillis(500))
                .failFast(() ->
                        assertThat(running.get(name).isAlive()).as(log(name)).isTrue())
                .until(condition);
    }

    String log(String name) throws IOException {
        return new String(Files.readAllBytes(logFile(name)), UTF_8);
    }

    /** Sends SIGTERM, as an engine does, and waits. */
    void stop(String name) throws InterruptedException {
        Process process = running.remove(name);
        process.destroy();
        assertThat(process.waitFor(Pipeline.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as(name + " stops")
                .isTrue();
    }

    @Override
    public void close() {
        running.values().forEach(process -> process.destroyForcibly().onExit().join());
    }

    static synchronized Path image(String target) throws IOException, InterruptedException {
        if (images == null) {
            Path out = Shared.projectRoot().resolve("tests/target/images");
            Tool.named("rm").output("-rf", out.toString());
            new Tool(Shared.projectRoot().resolve("deploy/image/assemble")).output(".", out.toString());
            images = out;
        }
        return images.resolve(target);
    }

    private Path logFile(String name) {
        return folder.resolve(name + ".log");
    }

    /** Below the range of outgoing connections, one of which could take the port before its server does. */
    private int freePort() {
        return ThreadLocalRandom.current()
                .ints(10_000, 20_000)
                .filter(port -> !ports.containsValue(port) && isFree(port))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFree(int port) {
        try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
