package dev.candor.warehouse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table or view, as its database describes it.
 *
 * @param uniqueKeys further keys that hold for every row, from constraints and indexes
 * @param checks the conditions of check constraints, as the engine words them; in SQLite, the table's whole definition
 * @param definition the SQL of a view
 */
public record SourceTable(
        String schema,
        String name,
        Kind kind,
        @Nullable String comment,
        List<SourceColumn> columns,
        List<String> primaryKey,
        List<List<String>> uniqueKeys,
        List<Reference> references,
        List<String> checks,
        @Nullable String definition) {

    public enum Kind {
        TABLE,
        VIEW,
        /** A partition, or storage that belongs to an extension or a full-text index. */
        INTERNAL
    }

    /** A foreign key. In SQLite, empty {@code toColumns} mean the primary key, and the target may not exist. */
    public record Reference(List<String> columns, String toSchema, String toTable, List<String> toColumns) {}
}
