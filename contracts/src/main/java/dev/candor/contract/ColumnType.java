package dev.candor.contract;

/** The kinds of value that Candor tells apart. */
public enum ColumnType {
    INTEGER,
    DECIMAL,
    TEXT,
    BOOLEAN,
    DATE,
    /** A wall-clock time with no zone. */
    TIMESTAMP,
    /** An instant. */
    TIMESTAMPTZ,
    OTHER;

    public boolean numeric() {
        return this == INTEGER || this == DECIMAL;
    }

    public boolean temporal() {
        return this == DATE || this == TIMESTAMP || this == TIMESTAMPTZ;
    }
}
