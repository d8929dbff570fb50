package dev.candor.sink.chain;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Json;
import java.time.Instant;

/**
 * An entry in its place in a run's chain.
 *
 * @param body a JSON object, exactly as it was hashed
 */
public record Link(String runId, int seq, String id, String body, String hash) {

    /** The body with the hash as its last field. Nothing else moves, so an export can be checked against the key. */
    public String line() {
        return body.substring(0, body.length() - 1) + ",\"hash\":" + Json.text(hash) + "}";
    }

    public ObjectNode json() {
        return Json.read(body, ObjectNode.class).put("hash", hash);
    }

    public Fact fact() {
        ObjectNode json = json();
        Instant at = Instant.parse(json.path("at").asText());
        return new Fact(runId, json.path("id").asText(), at, json.path("stage").asText(), json);
    }
}
