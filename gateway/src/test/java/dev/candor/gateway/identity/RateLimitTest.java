package dev.candor.gateway.identity;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private final RateLimit limit = new RateLimit(3, at(0));

    @Test
    void allowsAMinutesWorthAtOnceAndThenAnEvenPace() {
        assertThat(IntStream.range(0, 3).mapToObj(unused -> limit.admit("ana", at(0))))
                .allMatch(Optional::isEmpty);

        assertThat(limit.admit("ana", at(5))).contains(Duration.ofSeconds(15));
        assertThat(limit.admit("ben", at(5))).isEmpty();
        assertThat(limit.admit("ana", at(20))).isEmpty();
        assertThat(limit.admit("ana", at(20))).contains(Duration.ofSeconds(20));
    }

    @Test
    void forgetsCallersWhoHaveGoneQuiet() {
        limit.admit("ana", at(0));
        limit.admit("ben", at(61));

        assertThat(limit.callersTracked()).isOne();
    }

    @Test
    void zeroIsNoLimit() {
        var none = new RateLimit(0, at(0));

        assertThat(IntStream.range(0, 10_000).mapToObj(unused -> none.admit("ana", at(0))))
                .allMatch(Optional::isEmpty);
    }

    /** The clock's origin is arbitrary, and here it overflows during the test. */
    private static long at(int second) {
        return Long.MAX_VALUE + Duration.ofSeconds(second - 10L).toNanos();
    }
}
