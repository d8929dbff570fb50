package dev.candor.message;

import java.time.Instant;
import java.util.List;

/**
 * What one stage saw of one run, in the order that it happened: the value of a record on the evidence topic.
 *
 * @param stage the service that wrote it
 */
public record Evidence(String runId, String stage, List<Entry> entries) {

    /** The id is new for each execution, so work that was done twice is recorded twice. */
    public record Entry(String id, Instant at, Event event) {}
}
