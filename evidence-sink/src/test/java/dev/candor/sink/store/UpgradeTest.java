package dev.candor.sink.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.trail.Verification;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpgradeTest {
    /**
     * Verification works each run's summary and tags out again. A release that works them out differently must migrate
     * the stored ones, or every earlier run would look tampered with.
     */
    @Test
    void whatTheFirstReleaseStoredStillVerifies() throws Exception {
        try (InputStream rows = UpgradeTest.class.getResourceAsStream("first-release.sql")) {
            var store = new Store(new String(rows.readAllBytes(), UTF_8));

            assertThat(store.verify(store.chain)).isEqualTo(new Verification(3, 16, List.of()));
        }
    }
}
