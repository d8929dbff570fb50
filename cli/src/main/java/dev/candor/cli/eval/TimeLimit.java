package dev.candor.cli.eval;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Bounds a call that has no time limit of its own. */
record TimeLimit(Duration duration) {
    <T> T call(Callable<T> work) throws InterruptedException, TimeoutException {
        var task = new FutureTask<>(work);
        new Thread(task, "timed call").start();
        try {
            return task.get(duration.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw unchecked(e);
        } finally {
            task.cancel(true);
        }
    }

    /** What the work threw, so that a {@code CommandException} from another thread still reaches the user. */
    static RuntimeException unchecked(ExecutionException failure) {
        return failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
    }
}
