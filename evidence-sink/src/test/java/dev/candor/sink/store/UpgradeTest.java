package dev.candor.sink.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.text.Resources;
import dev.candor.trail.Gaps;
import dev.candor.trail.Verification;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpgradeTest {
    /**
     * Verification works each run's summary and tags out again. A release that works them out differently must migrate
     * the stored ones, or every earlier run would look tampered with.
     */
    @Test
    void whatTheFirstReleaseStoredStillVerifies() throws Exception {
        Store store = upgraded();

        assertThat(store.verify(store.chain)).isEqualTo(new Verification(3, 16, List.of()));
    }

    @Test
    void itsGapsAreCountedOn() throws Exception {
        Store store = upgraded();
        Gaps.Gap before = store.archive.gaps("", Instant.EPOCH).gaps().get(0);

        store.store(
                Store.entries("r", Store.NOW, Store.opened("ann", "?")), store.refused("r", Store.NOW, before.term()));

        assertThat(before.exampleRunId()).isEqualTo("6daaacdbfdc1fa9667c4f3ee33be3884");
        assertThat(store.archive.gaps("", Instant.EPOCH).gaps())
                .containsExactly(new Gaps.Gap(
                        before.term(), "shop", 2, before.lastAsked(), before.exampleRunId(), before.exampleQuestion()));
    }

    private static Store upgraded() throws Exception {
        return new Store(Resources.text(UpgradeTest.class, "first-release.sql"));
    }
}
