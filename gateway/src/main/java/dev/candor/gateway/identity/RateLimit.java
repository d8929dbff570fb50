package dev.candor.gateway.identity;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Lets each caller make a minute's requests at once, and after that at an even pace. */
final class RateLimit {
    private static final long MINUTE = Duration.ofMinutes(1).toNanos();

    /** By caller, the time at which their allowance will be whole again. */
    private final Map<String, Long> wholeAt = new HashMap<>();

    private final long interval;
    private long sweptAt;

    /** Times are those of {@link System#nanoTime}. */
    RateLimit(int perMinute, long now) {
        interval = perMinute == 0 ? 0 : MINUTE / perMinute;
        sweptAt = now;
    }

    /** Counts a request, or says how long its caller must wait. */
    synchronized Optional<Duration> admit(String caller, long now) {
        if (now - sweptAt > MINUTE) {
            wholeAt.values().removeIf(time -> time - now <= 0);
            sweptAt = now;
        }
        long owed = Math.max(0, wholeAt.getOrDefault(caller, now) - now) + interval;
        if (owed > MINUTE) {
            return Optional.of(Duration.ofNanos(owed - MINUTE));
        }
        wholeAt.put(caller, now + owed);
        return Optional.empty();
    }

    synchronized int callersTracked() {
        return wholeAt.size();
    }
}
