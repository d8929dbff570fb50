package dev.candor.gateway.runs;

import dev.candor.gateway.Problem;
import io.smallrye.mutiny.Uni;
import java.util.concurrent.Semaphore;

/** Bounds the memory of work in hand, by turning away what would not fit. */
final class Budget {
    private final Semaphore bytes;

    Budget(int capacity) {
        bytes = new Semaphore(capacity);
    }

    /** Holds {@code cost} bytes from when the work starts until it ends, fails or is cancelled. */
    <T> Uni<T> spend(int cost, Uni<T> work) {
        return Uni.createFrom().deferred(() -> {
            if (!bytes.tryAcquire(cost)) {
                throw Problem.unavailable("The gateway has too many requests in hand. Try again shortly.");
            }
            return work.onTermination().invoke(() -> bytes.release(cost));
        });
    }
}
