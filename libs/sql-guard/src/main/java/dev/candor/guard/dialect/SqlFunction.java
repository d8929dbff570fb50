package dev.candor.guard.dialect;

import java.util.List;

/**
 * A function that has no effects and reads nothing but its arguments.
 *
 * @param returns a {@link ColumnType} in lower case, {@code same} for its first argument's type, or {@code common} for
 *     the type that all its arguments share
 * @param columns what it yields in FROM, where that is not one column named after it
 */
public record SqlFunction(Kind kind, String returns, List<String> columns) {
    public enum Kind {
        SCALAR,
        /** An aggregate that fan-out leaves alone, or that is often meant to count the repeats. */
        AGGREGATE,
        /** An aggregate whose value changes when a row is repeated. */
        ADDITIVE,
        WINDOW,
        /** Yields a set of rows. */
        ROWS
    }
}
