package dev.candor.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The Kafka broker, which creates Candor's topics as it starts. */
record Broker(Installation installation, StateFolder state, Ports ports, String topicPrefix, Set<String> tenants)
        implements Program {
    @Override
    public Part part() {
        return Part.BROKER;
    }

    @Override
    public List<String> settings() throws IOException {
        return List.of(
                installation.buildOf(installation.brokerJar()), arguments().toString());
    }

    @Override
    public Launch prepare(String label, Path scratch) throws IOException {
        state.folder("kafka");
        return Launch.java(label, scratch, arguments(), Map.of());
    }

    static boolean isReady(StateFolder state, long pid) {
        try {
            return Files.readString(readyFile(state)).equals(Long.toString(pid));
        } catch (IOException e) {
            return false;
        }
    }

    private List<String> arguments() {
        List<String> arguments = new ArrayList<>(List.of(
                "-jar",
                installation.brokerJar().toString(),
                // Relative to the scratch folder, because Kafka would split a path at its commas.
                "../../kafka",
                Integer.toString(ports.of(Part.BROKER)),
                Integer.toString(ports.controller()),
                topicPrefix,
                readyFile(state).toString()));
        arguments.addAll(tenants);
        return arguments;
    }

    private static Path readyFile(StateFolder state) {
        return Processes.scratchOf(state, Part.BROKER).resolve("ready");
    }
}
