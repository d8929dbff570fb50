package dev.candor.sink.chain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Json;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChainTest {
    /** The hash was computed apart from this code, by the recipe in docs/evidence.md. */
    @Test
    void aStoredEntryKeepsItsBytesAndItsHash() {
        ObjectNode event = Json.read("{\"type\": \"return\", \"row_count\": 1}", ObjectNode.class);
        var fact = new Fact("r", "e", Instant.parse("2026-01-15T10:00:00Z"), "answerer-service", event);

        Link link = new Chain(List.of("a-chain-key-of-thirty-two-letters")).link(fact, 1, Chain.START);

        assertThat(link.line()).isEqualTo("""
                {"run_id":"r","seq":1,"type":"return","at":"2026-01-15T10:00:00Z","stage":"answerer-service","id":"e",\
                "row_count":1,"hash":"840654d34e0bff00c4072b80a2785b641a99731985de7b92520fc033bc741b88"}""");
    }
}
