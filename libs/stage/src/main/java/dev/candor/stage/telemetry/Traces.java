package dev.candor.stage.telemetry;

import dev.candor.message.Answer;
import java.time.Instant;

/** Reports spans that have just ended. This one drops them. */
public interface Traces {
    Traces OFF = new Traces() {};

    /** One service's part in a run. */
    default void hop(String runId, String name, Instant began) {}

    /** The whole run, which is the parent of its hops. */
    default void run(Answer answer, Instant askedAt) {}

    default void close() {}
}
