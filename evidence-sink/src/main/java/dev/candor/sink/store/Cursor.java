package dev.candor.sink.store;

import java.time.Instant;

/** A place among runs ordered by time. Whatever is older comes after it. */
public record Cursor(Instant openedAt, String runId) {
    private static final char SEPARATOR = '_';

    /** Before every run that was opened at the time or later. */
    public static Cursor before(Instant time) {
        return new Cursor(time, "");
    }

    /** Throws {@link DateTimeParseException} for text that {@link #toString} did not write. */
    public static Cursor parse(String text) {
        int separator = text.indexOf(SEPARATOR);
        Instant openedAt = Instant.parse(text.substring(0, Math.max(separator, 0)));
        return new Cursor(openedAt, Storable.text(text.substring(separator + 1)));
    }

    @Override
    public String toString() {
        return openedAt.toString() + SEPARATOR + runId;
    }
}
