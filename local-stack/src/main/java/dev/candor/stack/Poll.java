package dev.candor.stack;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for something that gives no notice when it happens. */
public final class Poll {
    private static final long INTERVAL_MILLIS = 100;

    private Poll() {}

    /** Whether the condition came to hold in time. */
    public static boolean until(Duration limit, BooleanSupplier condition) throws InterruptedException {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) {
                return false;
            }
            Thread.sleep(INTERVAL_MILLIS);
        }
        return true;
    }
}
