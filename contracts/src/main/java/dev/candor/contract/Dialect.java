package dev.candor.contract;

/** The engine behind a contract. */
public enum Dialect {
    POSTGRESQL(Names.CASE_COUNTS, Types.OF_COLUMNS),
    SQLITE(Names.ANY_CASE, Types.OF_VALUES),
    DUCKDB(Names.ANY_CASE, Types.OF_COLUMNS);

    private enum Names {
        CASE_COUNTS,
        ANY_CASE
    }

    private enum Types {
        OF_COLUMNS,
        OF_VALUES
    }

    private final Names names;
    private final Types types;

    Dialect(Names names, Types types) {
        this.names = names;
        this.types = types;
    }

    /** Whether two quoted names that differ only in letter case are different names. */
    public boolean caseCounts() {
        return names == Names.CASE_COUNTS;
    }

    /** Whether a column may hold values of any type, so that its own type says little. */
    public boolean looselyTyped() {
        return types == Types.OF_VALUES;
    }
}
