package dev.candor.tests.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.candor.message.Party;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Takes OTLP over HTTP. Protobuf leaves names and ids as they are, so they can be found without decoding it. */
final class Collector implements AutoCloseable {
    private final HttpServer server;
    private final List<String> exportsInHex = new CopyOnWriteArrayList<>();

    Collector() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/traces", exchange -> {
            try (exchange) {
                exportsInHex.add(hex(exchange.getRequestBody().readAllBytes()));
                exchange.sendResponseHeaders(200, -1);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** The services that have sent a span of the trace. */
    List<Party> servicesIn(String traceId) {
        return Party.services().stream()
                .filter(service -> exportsInHex.stream()
                        .anyMatch(export -> export.contains(traceId)
                                && export.contains(hex(("candor-" + service.id()).getBytes(UTF_8)))))
                .toList();
    }

    /** Field 1 of a span is its trace's id, and field 2 is its own. */
    boolean hasSpan(String traceId, String spanId) {
        return exportsInHex.stream().anyMatch(export -> export.contains("0a10" + traceId + "1208" + spanId));
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }
}
