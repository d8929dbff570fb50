package dev.candor.cli.trail;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** A run's trail as the gateway serves it. Entries stay JSON, so that {@code --jsonl} loses no field. */
record Trail(List<JsonNode> entries, List<Flag> flags) {
    static final Trail NONE = new Trail(List.of(), List.of());

    record Flag(String flag, String message) {}

    boolean hasEnded() {
        return entries.stream().anyMatch(entry -> entry.path("type").asText().equals("outcome"));
    }
}
