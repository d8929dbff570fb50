package dev.candor.sink.chain;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Json;
import java.time.Instant;

/**
 * An entry that has no place in its run's chain yet.
 *
 * @param id the same for every delivery of this fact
 * @param event its {@code type} and fields, kept as JSON so that what a later release adds is stored too
 */
public record Fact(String runId, String id, Instant at, String stage, ObjectNode event) {

    byte[] body(int seq) {
        ObjectNode body = Json.MAPPER
                .createObjectNode()
                .put("run_id", runId)
                .put("seq", seq)
                .put("type", event.path("type").asText())
                .put("at", at.toString())
                .put("stage", stage)
                .put("id", id);
        event.properties().forEach(field -> body.putIfAbsent(field.getKey(), field.getValue()));
        return Json.bytes(body);
    }
}
