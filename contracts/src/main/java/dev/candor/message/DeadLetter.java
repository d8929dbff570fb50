package dev.candor.message;

import java.time.Instant;

/**
 * Where a record that could not be trusted or read can be found. It holds nothing of the record itself, which may be a
 * secret.
 *
 * @param stage the service that set it aside
 */
public record DeadLetter(String topic, int partition, long offset, String stage, Cause cause, Instant at) {
    public enum Cause {
        UNSIGNED,
        BAD_SIGNATURE,
        UNREADABLE
    }
}
