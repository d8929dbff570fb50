package dev.candor.stage;

import static java.util.Objects.requireNonNull;

import dev.candor.message.Failure;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Ends the run in hand as {@code failed}. Its message goes to the asker. */
public final class RunFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Failure.Reason reason;

    public RunFault(Failure.Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public static RunFault deadlinePassed() {
        return new RunFault(Failure.Reason.DEADLINE, "The question's deadline passed before it was answered.");
    }

    public static void checkDeadline(@Nullable Instant deadline) {
        if (deadline != null && !Instant.now().isBefore(deadline)) {
            throw deadlinePassed();
        }
    }

    /** The time that a piece of work may take: its own limit, or less when the deadline is nearer. */
    public static Duration timeLeft(Duration limit, @Nullable Instant deadline) {
        checkDeadline(deadline);
        Instant now = Instant.now();
        boolean nearer = deadline != null && deadline.isBefore(now.plus(limit));
        return nearer ? Duration.between(now, deadline).plusMillis(1) : limit;
    }

    public Failure failure() {
        return new Failure(reason, requireNonNull(getMessage()));
    }
}
