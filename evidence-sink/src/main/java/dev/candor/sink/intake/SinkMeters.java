package dev.candor.sink.intake;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;

/** How well the trail keeps up. A replica that stands by reports no delay and no backlog. */
@Singleton
final class SinkMeters {
    private final Counter entries;
    private volatile long storedUpToMs = System.currentTimeMillis();
    private volatile long backlog;

    SinkMeters(MeterRegistry registry) {
        entries = registry.counter("candor.evidence.entries");
        Gauge.builder("candor.evidence.delay", () -> Math.max(0, System.currentTimeMillis() - storedUpToMs) / 1000.0)
                .baseUnit("seconds")
                .register(registry);
        Gauge.builder("candor.evidence.backlog", () -> backlog).register(registry);
    }

    void stored(int newEntries, long upToMs, long recordsLeft) {
        entries.increment(newEntries);
        storedUpToMs = upToMs;
        backlog = recordsLeft;
    }

    void standingBy() {
        stored(0, System.currentTimeMillis(), 0);
    }
}
