package dev.candor.stack;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One of the six services, from the same jar that a deployment runs. */
record Service(Part part, Installation installation, Map<String, String> variables) implements Program {
    private static final int PROBE_TIMEOUT_MILLIS = 3000;

    @Override
    public List<String> settings() throws IOException {
        return List.of(installation.buildOf(installation.serviceJar(part)), variables.toString());
    }

    @Override
    public Launch prepare(String label, Path scratch) {
        List<String> arguments = new ArrayList<>();
        String options = variables.getOrDefault("CANDOR_JAVA_OPTIONS", "");
        if (!options.isBlank()) {
            arguments.addAll(List.of(options.strip().split("\\s+")));
        }
        arguments.addAll(List.of("-jar", installation.serviceJar(part).toString()));
        return Launch.java(label, scratch, arguments, variables);
    }

    static boolean isReady(URI url) {
        try {
            var probe =
                    (HttpURLConnection) url.resolve("/q/health/ready").toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setReadTimeout(PROBE_TIMEOUT_MILLIS);
            try {
                return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                probe.disconnect();
            }
        } catch (IOException e) {
            return false;
        }
    }
}
