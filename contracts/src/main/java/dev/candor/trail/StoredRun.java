package dev.candor.trail;

import dev.candor.message.Answer;
import org.jspecify.annotations.Nullable;

/**
 * What the sink knows of a run.
 *
 * @param answer absent while the run goes on, and once the answer has expired
 */
public record StoredRun(
        String runId,
        String caller,
        boolean ended,
        @Nullable Answer answer) {}
