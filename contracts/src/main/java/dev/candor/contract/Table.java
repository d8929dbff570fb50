package dev.candor.contract;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table or view.
 *
 * @param name the key in the contract, {@code refund} or {@code billing.refund}
 * @param schema the schema written in {@code name}, if any
 * @param relation {@code name} without its schema
 * @param uniqueKeys further sets of columns that identify a row, beside the primary key
 * @param refs every foreign key, whether declared on a column or on the table
 */
public record Table(
        String name,
        @Nullable String schema,
        String relation,
        @Nullable String purpose,
        @Nullable String owner,
        Trust trust,
        List<String> synonyms,
        List<String> primaryKey,
        List<List<String>> uniqueKeys,
        List<ForeignKey> refs,
        List<String> invariants,
        List<String> classification,
        List<String> lineage,
        Map<String, Column> columns) {

    public enum Trust {
        CERTIFIED,
        UNCERTIFIED,
        DEPRECATED
    }

    public Column column(String name) {
        return requireNonNull(columns.get(name), name);
    }

    public boolean certified() {
        return trust == Trust.CERTIFIED;
    }
}
