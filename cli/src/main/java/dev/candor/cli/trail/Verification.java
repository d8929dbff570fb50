package dev.candor.cli.trail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What checking every chain found. */
record Verification(long runs, long entries, List<Problem> problems) {
    record Problem(@Nullable String runId, String problem, String message) {}
}
