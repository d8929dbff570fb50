package dev.candor.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.message.Failure;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class OutagesTest {
    private final AtomicInteger calls = new AtomicInteger();

    @Test
    void ridesOutAShortOutage() {
        var outages = new Outages(Failure.Reason.SOURCE_UNAVAILABLE, Duration.ofMinutes(1));

        assertThat(outages.<String>rideOut(null, () -> calls.get() < 2 ? fail() : "rows"))
                .isEqualTo("rows");
    }

    @Test
    void givesUpWithTheCauseWhenItsPatienceRunsOut() {
        var outages = new Outages(Failure.Reason.SOURCE_UNAVAILABLE, Duration.ofMillis(100));

        assertThatThrownBy(() -> outages.rideOut(null, this::fail))
                .isInstanceOfSatisfying(
                        RunFault.class,
                        fault -> assertThat(fault.failure())
                                .isEqualTo(new Failure(Failure.Reason.SOURCE_UNAVAILABLE, "down")));
    }

    @Test
    void stopsAtTheDeadline() {
        var outages = new Outages(Failure.Reason.SOURCE_UNAVAILABLE, Duration.ofMinutes(10));

        assertThatThrownBy(() -> outages.rideOut(Instant.now().plusMillis(100), this::fail))
                .hasMessageContaining("deadline");
    }

    private String fail() throws Outages.Unavailable {
        calls.incrementAndGet();
        throw new Outages.Unavailable("down", Duration.ZERO);
    }
}
