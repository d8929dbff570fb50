package dev.candor.stage;

import static java.util.Objects.requireNonNullElse;

import dev.candor.message.Answer;
import dev.candor.message.DeadLetter;
import dev.candor.message.Topic;
import dev.candor.text.Words;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** The names and labels of the pipeline's metrics. No label holds a question or a caller, so each is bounded. */
@Singleton
public final class StageMeters {
    private static final String NONE = "none";
    private static final Duration[] BUCKETS = IntStream.of(1, 5, 10, 25, 50, 100, 250, 1000, 2500, 10_000, 60_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final MeterRegistry registry;

    StageMeters(MeterRegistry registry) {
        this.registry = registry;
    }

    /** The time that a stage takes over a record of the topic, publishing included. */
    public Timer hop(Topic topic) {
        return timer("candor.hop", Tags.of("topic", Words.of(topic)));
    }

    public void ended(Answer answer, Duration sinceAsked) {
        String basis = answer.basis() == null ? NONE : Words.of(answer.basis());
        Tags tags = Tags.of(
                "status", Words.of(answer.status()),
                "reason", answer.reasonCode().orElse(NONE),
                "contract", requireNonNullElse(answer.contract(), NONE),
                "basis", basis);
        registry.counter("candor.runs", tags).increment();
        timer("candor.run", Tags.of("basis", basis)).record(sinceAsked);
    }

    /** The number of ways in which the contract's source differs from it, for its owner to set and keep. */
    public AtomicInteger driftGauge(String contract) {
        var differences = new AtomicInteger();
        registry.gauge("candor.drift", Tags.of("contract", contract), differences);
        return differences;
    }

    public void deadLetter(DeadLetter.Cause cause) {
        registry.counter("candor.dead.letters", "cause", Words.of(cause)).increment();
    }

    public void watchBrokenContracts(AtomicInteger count) {
        registry.gauge("candor.broken.contracts", count);
    }

    private Timer timer(String name, Tags tags) {
        return Timer.builder(name).tags(tags).serviceLevelObjectives(BUCKETS).register(registry);
    }
}
