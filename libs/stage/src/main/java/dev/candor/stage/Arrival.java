package dev.candor.stage;

import dev.candor.message.Caller;
import dev.candor.message.QuestionReader;
import dev.candor.message.Route;
import java.time.Instant;

/**
 * Something that was sent as a question, before anyone has read it.
 *
 * @param route where its answer goes
 */
public record Arrival(String runId, Route route, Caller caller, Instant askedAt, QuestionReader.Reading reading) {

    /** The role that opens runs. */
    public interface Opener {
        Step open(Arrival arrival, Trail trail);
    }
}
