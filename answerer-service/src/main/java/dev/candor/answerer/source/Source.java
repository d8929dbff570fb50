package dev.candor.answerer.source;

import dev.candor.message.Failure;
import dev.candor.stage.Outages;
import dev.candor.stage.RunFault;
import dev.candor.warehouse.QueryOutcome;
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

    /** More than the connections, because a run spends most of its turn waiting for Kafka to hold its dispatch. */
    public static final int RUNS_AT_ONCE = 32;

    private static final Duration BRIEF_WAIT = Duration.ofMillis(500);

    /** A burst also makes runs wait, and moving them to another topic would only add to it. */
    private static final Duration WAIT_IN_A_BURST = Duration.ofSeconds(2);

    private static final Duration QUICK_QUERY = Duration.ofMillis(50);
    private static final Duration UNTIL_SERVED = Duration.ofDays(365);

    private final Warehouse warehouse;
    private final Outages outages;
    private final Semaphore share = new Semaphore(RUNS_AT_ONCE, true);
    private final Semaphore connections = new Semaphore(CONNECTIONS, true);
    private final AtomicInteger patientWaiters = new AtomicInteger();
    private volatile long lastQuickQuery = System.nanoTime();

    Source(Warehouse warehouse, Duration patience) {
        this.warehouse = warehouse;
        this.outages = new Outages(Failure.Reason.SOURCE_UNAVAILABLE, patience);
    }

    /** Does the work if the source has room soon, and otherwise gives nothing. */
    public <T> Optional<T> ifFree(Supplier<T> work) {
        boolean quick = System.nanoTime() - lastQuickQuery < BRIEF_WAIT.toNanos();
        boolean congested = !quick && patientWaiters.get() > 0;
        return !congested && acquired(share, quick ? WAIT_IN_A_BURST : BRIEF_WAIT)
                ? Optional.of(thenLeave(work))
                : Optional.empty();
    }

    public <T> T whenFree(@Nullable Instant deadline, Supplier<T> work) {
        patientWaiters.incrementAndGet();
        try {
            acquire(share, deadline);
        } finally {
            patientWaiters.decrementAndGet();
        }
        return thenLeave(work);
    }

    public Warehouse warehouse() {
        return warehouse;
    }

    /** The wait for a connection counts against the deadline, but not against the statement's own limit. */
    QueryOutcome query(Read read, Duration statementLimit, @Nullable Instant deadline) {
        acquire(connections, deadline);
        try {
            Duration timeLimit = RunFault.timeLeft(statementLimit, deadline);
            long started = System.nanoTime();
            QueryOutcome outcome = warehouse.query(read.jdbc(), read.maxRows(), read.maxBytes(), timeLimit);
            long finished = System.nanoTime();
            if (outcome instanceof QueryOutcome.Rows && finished - started < QUICK_QUERY.toNanos()) {
                lastQuickQuery = finished;
            }
            return outcome;
        } finally {
            connections.release();
        }
    }

    Outages outages() {
        return outages;
    }

    private static void acquire(Semaphore permits, @Nullable Instant deadline) {
        if (!acquired(permits, RunFault.timeLeft(UNTIL_SERVED, deadline))) {
            throw RunFault.deadlinePassed();
        }
    }

    private static boolean acquired(Semaphore permits, Duration wait) {
        try {
            return permits.tryAcquire(wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private <T> T thenLeave(Supplier<T> work) {
        try {
            return work.get();
        } finally {
            share.release();
        }
    }
}
