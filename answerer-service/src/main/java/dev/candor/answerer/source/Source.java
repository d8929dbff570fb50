package dev.candor.answerer.source;

import dev.candor.message.Failure;
import dev.candor.stage.Outages;
import dev.candor.stage.RunFault;
import dev.candor.warehouse.Warehouse;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One contract's database, and its bounded share of the answerer. */
public final class Source {
    static final int CONNECTIONS = 8;

    /** Longer than a healthy source keeps a run waiting, even in a burst. */
    private static final Duration BRIEF_WAIT = Duration.ofMillis(500);

    private static final Duration QUICK_WORK = Duration.ofMillis(50);
    private static final Duration UNTIL_SERVED = Duration.ofDays(365);

    private final Warehouse warehouse;
    private final Outages outages;
    private final Semaphore share = new Semaphore(CONNECTIONS, true);
    private final AtomicInteger patientWaiters = new AtomicInteger();
    private volatile long lastQuickFinish = System.nanoTime();

    Source(Warehouse warehouse, Duration patience) {
        this.warehouse = warehouse;
        this.outages = new Outages(Failure.Reason.SOURCE_UNAVAILABLE, patience);
    }

    /** Does the work if the source has room soon, and otherwise gives nothing. */
    public <T> Optional<T> ifFree(Supplier<T> work) {
        return !congested() && enter(BRIEF_WAIT) ? Optional.of(thenLeave(work)) : Optional.empty();
    }

    public <T> T whenFree(@Nullable Instant deadline, Supplier<T> work) {
        patientWaiters.incrementAndGet();
        try {
            if (!enter(RunFault.timeLeft(UNTIL_SERVED, deadline))) {
                throw RunFault.deadlinePassed();
            }
        } finally {
            patientWaiters.decrementAndGet();
        }
        return thenLeave(work);
    }

    public Warehouse warehouse() {
        return warehouse;
    }

    Outages outages() {
        return outages;
    }

    /** A burst also makes runs wait. Only a source that is slow, or has stopped finishing work, is given up on at once. */
    private boolean congested() {
        return patientWaiters.get() > 0 && System.nanoTime() - lastQuickFinish > BRIEF_WAIT.toNanos();
    }

    private boolean enter(Duration wait) {
        try {
            return share.tryAcquire(wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private <T> T thenLeave(Supplier<T> work) {
        long started = System.nanoTime();
        try {
            return work.get();
        } finally {
            long finished = System.nanoTime();
            if (finished - started < QUICK_WORK.toNanos()) {
                lastQuickFinish = finished;
            }
            share.release();
        }
    }
}
