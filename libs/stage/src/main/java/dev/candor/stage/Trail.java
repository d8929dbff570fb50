package dev.candor.stage;

import dev.candor.message.Event;

/** Where a role writes what it did. It is all in Kafka before the run moves on. */
public interface Trail {
    String runId();

    void record(Event event);

    /** Blocks until Kafka holds what was recorded, for a step that must not be taken without its record. */
    void flush();
}
