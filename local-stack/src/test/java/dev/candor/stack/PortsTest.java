package dev.candor.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PortsTest {
    private final Ports ports = Ports.free();

    private static ServerSocket take(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
    }

    @Test
    void onlyAStoppedPartWhosePortIsTakenMoves() throws IOException {
        List<String> said = new ArrayList<>();
        try (ServerSocket stranger = take(ports.of(Part.CRITIC));
                ServerSocket ours = take(ports.of(Part.BROKER))) {
            Ports moved = ports.avoidingTaken(Set.of(Part.BROKER), said::add);

            assertThat(moved.of(Part.CRITIC)).isNotEqualTo(stranger.getLocalPort());
            assertThat(moved.of(Part.BROKER)).isEqualTo(ours.getLocalPort());
            assertThat(moved.of(Part.GATEWAY)).isEqualTo(ports.of(Part.GATEWAY));
            assertThat(said).singleElement().asString().contains("critic-service");
        }
    }

    @Test
    void aChosenPortThatIsTakenIsAnError() throws IOException {
        try (ServerSocket stranger = take(0)) {
            assertThatThrownBy(() -> ports.withGatewayAt(stranger.getLocalPort()))
                    .hasMessageContaining("Port " + stranger.getLocalPort() + " is taken");
        }
    }
}
