package dev.candor.stage.loop;

import dev.candor.message.Event;
import dev.candor.message.Evidence;
import dev.candor.stage.Trail;
import dev.candor.stage.bus.EvidenceMark;
import dev.candor.stage.bus.Outbox;
import dev.candor.stage.telemetry.RunMeters;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One run's evidence from one stage. Two drafts may record at once. */
public final class KafkaTrail implements Trail {
    private final Outbox outbox;
    private final RunMeters meters;
    private final String runId;
    private final String stage;
    private final List<Evidence.Entry> pending = new ArrayList<>();
    private volatile @Nullable EvidenceMark mark;

    KafkaTrail(Outbox outbox, RunMeters meters, String runId, String stage, @Nullable EvidenceMark mark) {
        this.outbox = outbox;
        this.meters = meters;
        this.runId = runId;
        this.stage = stage;
        this.mark = mark;
    }

    @Override
    public String runId() {
        return runId;
    }

    @Override
    public synchronized void record(Event event) {
        meters.recorded(event);
        pending.add(new Evidence.Entry(UUID.randomUUID().toString(), Instant.now(), event));
    }

    @Override
    public void flush() {
        publish().await().indefinitely();
    }

    /** Where the run's latest published entries are. */
    @Nullable
    EvidenceMark mark() {
        return mark;
    }

    synchronized Uni<Void> publish() {
        if (pending.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        var evidence = new Evidence(runId, stage, List.copyOf(pending));
        pending.clear();
        return outbox.publish(evidence).invoke(written -> mark = written).replaceWithVoid();
    }
}
