package dev.candor.gateway.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.message.Caller;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicketsTest {
    private static final Caller ANA = new Caller("user:ana", Map.of());
    private static final Caller BEN = new Caller("user:ben", Map.of());

    private final String runId = new Tickets(List.of("old")).issue(ANA);

    @Test
    void anyReplicaKnowsTheOwnerThroughAChangeOfKeys() {
        var replica = new Tickets(List.of("new", "old"));

        assertThat(runId).matches("[0-9a-f]{32}");
        assertThat(replica.wasIssuedTo(ANA, runId)).isTrue();
        assertThat(replica.wasIssuedTo(BEN, runId)).isFalse();
        assertThat(new Tickets(List.of("new")).wasIssuedTo(ANA, runId)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "abc", "../gaps", "0123456789ABCDEF0123456789ABCDEF"})
    void otherTextIsNoRunId(String text) {
        assertThatThrownBy(() -> new Tickets(List.of("key")).wasIssuedTo(ANA, text))
                .hasMessageContaining("32 hexadecimal");
    }
}
