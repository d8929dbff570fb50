package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;

/** HTTP with as little of the client's own time in it as the JDK allows. Anything but 200 is a fault. */
record Client(URI base, Map<String, String> headers) {
    byte[] get(String path) throws IOException {
        return body(open(path));
    }

    byte[] post(String path, Object json) throws IOException {
        HttpURLConnection connection = open(path);
        connection.setRequestProperty("Content-Type", "application/json");
        connection.setDoOutput(true);
        connection.getOutputStream().write(Json.bytes(json));
        return body(connection);
    }

    private HttpURLConnection open(String path) throws IOException {
        var connection = (HttpURLConnection) base.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
        connection.setRequestProperty("Accept", "application/json");
        headers.forEach(connection::setRequestProperty);
        return connection;
    }

    private static byte[] body(HttpURLConnection connection) throws IOException {
        try (InputStream body = connection.getInputStream()) {
            assertThat(connection.getResponseCode()).isEqualTo(200);
            return body.readAllBytes();
        }
    }
}
