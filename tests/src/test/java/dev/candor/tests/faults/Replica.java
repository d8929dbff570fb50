package dev.candor.tests.faults;

import dev.candor.stack.Part;
import dev.candor.testing.Shared;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;

/** A second process of a service, beside the stack's own. */
record Replica(Process process, int port) implements AutoCloseable {

    static Replica start(Rig rig, Part service, Path contracts) throws IOException {
        int port;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path jar = Shared.projectRoot().resolve(service.id()).resolve("target/quarkus-app/quarkus-run.jar");
        var builder = new ProcessBuilder(java.toString(), "-Xmx256m", "-XX:TieredStopAtLevel=1", "-jar", jar.toString())
                .redirectErrorStream(true)
                .redirectOutput(rig.pipeline
                        .stack()
                        .state()
                        .log(service)
                        .resolveSibling(service.id() + ".replica.log")
                        .toFile());
        Map<String, String> variables = builder.environment();
        variables.clear();
        variables.putAll(rig.pipeline.stack().wiringOf(service));
        variables.putAll(rig.variables);
        variables.put("CANDOR_CONTRACTS", contracts.toString());
        variables.put("QUARKUS_HTTP_PORT", String.valueOf(port));
        variables.remove("CANDOR_INSTANCE");
        return new Replica(builder.start(), port);
    }

    void awaitReady() {
        var probe = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/q/health/ready"))
                .build();
        Rig.eventually()
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(() -> Rig.HTTP
                                .send(probe, HttpResponse.BodyHandlers.discarding())
                                .statusCode()
                        == 200);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
