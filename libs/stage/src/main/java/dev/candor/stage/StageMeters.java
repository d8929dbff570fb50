package dev.candor.stage;

import dev.candor.message.DeadLetter;
import dev.candor.text.Words;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import jakarta.inject.Singleton;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The metrics of a service's own health. No label holds a question or a caller, so each is bounded. */
@Singleton
public final class StageMeters {
    private final MeterRegistry registry;

    StageMeters(MeterRegistry registry) {
        this.registry = registry;
        // They start at zero, since rate() misses the step from nothing to one.
        Stream.of(DeadLetter.Cause.values()).forEach(this::deadLetters);
    }

    /** The number of ways in which the contract's source differs from it, for its owner to set and keep. */
    public AtomicInteger driftGauge(String contract) {
        var differences = new AtomicInteger();
        registry.gauge("candor.drift", Tags.of("contract", contract), differences);
        return differences;
    }

    public void deadLetter(DeadLetter.Cause cause) {
        deadLetters(cause).increment();
    }

    public void watchBrokenContracts(AtomicInteger count) {
        registry.gauge("candor.broken.contracts", count);
    }

    private Counter deadLetters(DeadLetter.Cause cause) {
        return registry.counter("candor.dead.letters", "cause", Words.of(cause));
    }
}
