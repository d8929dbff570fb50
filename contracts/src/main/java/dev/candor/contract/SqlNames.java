package dev.candor.contract;

import org.jspecify.annotations.Nullable;

/** Names as SQL that can mean nothing else, in every dialect. */
public final class SqlNames {
    private SqlNames() {}

    public static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** A table's name, behind its schema if it has one. */
    public static String qualified(@Nullable String schema, String relation) {
        return schema == null ? quoted(relation) : quoted(schema) + "." + quoted(relation);
    }
}
