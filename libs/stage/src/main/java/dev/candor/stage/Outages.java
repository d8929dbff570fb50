package dev.candor.stage;

import static java.util.Objects.requireNonNull;

import dev.candor.message.Failure;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rides out short outages of one source or model. Once one has outlasted the patience, calls fail at once, except for a
 * probe now and then that finds its end.
 */
public final class Outages {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);

    /** A failure that may pass. */
    public static final class Unavailable extends Exception {
        private static final long serialVersionUID = 1L;

        private final Duration retryAfter;

        public Unavailable(String message, Duration retryAfter) {
            super(message);
            this.retryAfter = retryAfter;
        }
    }

    public interface Call<T> {
        T make() throws Unavailable;
    }

    private record Outage(Instant since, Instant lastTried, String message) {}

    private final Failure.Reason reason;
    private final Duration patience;
    private @Nullable Outage current;

    public Outages(Failure.Reason reason, Duration patience) {
        this.reason = reason;
        this.patience = patience;
    }

    /** The call's result, or a {@link RunFault} when the patience or the deadline runs out. */
    public <T> T rideOut(@Nullable Instant deadline, Call<T> call) {
        var tries = new Tries(deadline);
        while (true) {
            tries.begin();
            try {
                T result = call.make();
                recovered();
                return result;
            } catch (Unavailable e) {
                sleep(tries.pauseAfter(e));
            }
        }
    }

    /** The same for a call that holds no thread while it waits, and fails with {@link Unavailable}. */
    public <T> Uni<T> rideOutWithoutBlocking(@Nullable Instant deadline, Supplier<Uni<T>> call) {
        return keepTrying(new Tries(deadline), call);
    }

    private <T> Uni<T> keepTrying(Tries tries, Supplier<Uni<T>> call) {
        return Uni.createFrom()
                .voidItem()
                .invoke(tries::begin)
                .chain(call::get)
                .invoke(this::recovered)
                .onFailure(Unavailable.class)
                .recoverWithUni(
                        failure -> pause(() -> tries.pauseAfter(failure)).chain(() -> keepTrying(tries, call)));
    }

    /** One caller's tries at one call. */
    private final class Tries {
        private final @Nullable Instant deadline;
        private final Instant giveUpAt = Instant.now().plus(patience);
        private Instant started = Instant.now();
        private Duration pause = FIRST_PAUSE;

        Tries(@Nullable Instant deadline) {
            this.deadline = deadline;
        }

        void begin() {
            RunFault.checkDeadline(deadline);
            admit();
            started = Instant.now();
        }

        Duration pauseAfter(Unavailable failure) {
            Outage outage = failed(started, requireNonNull(failure.getMessage()));
            if (outlasted(outage) || Instant.now().plus(failure.retryAfter).isAfter(giveUpAt)) {
                throw new RunFault(reason, outage.message());
            }
            Duration wait = failure.retryAfter.plus(jittered(pause));
            pause = shorter(pause.multipliedBy(2), LONGEST_PAUSE);
            return RunFault.timeLeft(wait, deadline);
        }
    }

    private synchronized void admit() {
        Outage outage = current;
        if (outage == null || !outlasted(outage)) {
            return;
        }
        if (Instant.now().isBefore(outage.lastTried().plus(LONGEST_PAUSE))) {
            throw new RunFault(reason, outage.message());
        }
        current = new Outage(outage.since(), Instant.now(), outage.message());
    }

    private synchronized void recovered() {
        current = null;
    }

    /** A failure after a long silence starts a new outage: nothing says that the old one lasted. */
    private synchronized Outage failed(Instant started, String message) {
        Outage earlier = current;
        boolean continues =
                earlier != null && started.isBefore(earlier.lastTried().plus(patience));
        Outage outage =
                new Outage(earlier != null && continues ? earlier.since() : Instant.now(), Instant.now(), message);
        current = outage;
        return outage;
    }

    private boolean outlasted(Outage outage) {
        return Instant.now().isAfter(outage.since().plus(patience));
    }

    private static Duration jittered(Duration pause) {
        return Duration.ofMillis(ThreadLocalRandom.current().nextLong(pause.toMillis() / 2, pause.toMillis()));
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }

    /** The time is asked for lazily: Mutiny would wrap a fault that a failure's handler threw itself. */
    private static Uni<Void> pause(Supplier<Duration> time) {
        return Uni.createFrom()
                .item(time)
                .chain(length -> Uni.createFrom().voidItem().onItem().delayIt().by(length));
    }

    private static void sleep(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
