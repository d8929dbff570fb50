package dev.candor.warehouse;

import java.time.Duration;

/** How much one query may take. Bytes are those of its rows as JSON. */
record Caps(int rows, long bytes, Duration time) {
    /** The most that any one result may hold, whatever its caller asks for. */
    static final int MOST_BYTES = 16 << 20;

    Caps {
        bytes = Math.min(bytes, MOST_BYTES);
    }

    /** One more than may be kept, which tells a cut result from a whole one. */
    long rowsToRead() {
        return rows + 1L;
    }
}
