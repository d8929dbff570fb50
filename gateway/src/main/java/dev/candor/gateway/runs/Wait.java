package dev.candor.gateway.runs;

import dev.candor.gateway.Problem;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How long a request may wait for its answer. */
public final class Wait {
    public static final Duration USUAL = Duration.ofSeconds(30);
    public static final Duration LONGEST = Duration.ofMinutes(5);

    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d{1,9})?");

    private Wait() {}

    /** A longer wait than {@link #LONGEST} is cut to it, which costs its sender only one more request. */
    public static Duration parse(@Nullable String seconds, Duration otherwise) {
        if (seconds == null) {
            return otherwise;
        }
        if (!SECONDS.matcher(seconds).matches()) {
            throw Problem.badRequest("`wait` must be a number of seconds, from 0 to " + LONGEST.toSeconds() + ".");
        }
        return Duration.ofMillis(Math.min(LONGEST.toMillis(), Math.round(Double.parseDouble(seconds) * 1000)));
    }
}
