package dev.candor.contract;

import dev.candor.message.Caller;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one kind of caller may see.
 *
 * @param when for each claim, the values of which the caller must hold one
 * @param rowFilters conditions by table, with {@code :name} for a claim
 * @param filterPaths by table, the referring columns through which it inherits a filter, where there is a choice
 */
public record Role(
        String name,
        Map<String, List<String>> when,
        Set<String> hiddenTables,
        Set<ColumnRef> hiddenColumns,
        Set<ColumnRef> revealed,
        Map<String, String> rowFilters,
        Map<String, List<ColumnRef>> filterPaths,
        boolean freeSql) {

    public static final String DEFAULT_NAME = "default";

    /** The only role of a contract that declares none. */
    public static final Role DEFAULT =
            new Role(DEFAULT_NAME, Map.of(), Set.of(), Set.of(), Set.of(), Map.of(), Map.of(), true);

    public Role withoutRowFilters() {
        return new Role(name, when, hiddenTables, hiddenColumns, revealed, Map.of(), Map.of(), freeSql);
    }

    /** Roles are keys at every question, and a hash of all that one hides would grow with the contract. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    boolean matches(Caller caller) {
        return !when.isEmpty()
                && when.entrySet().stream()
                        .allMatch(claim -> !Collections.disjoint(claim.getValue(), caller.claim(claim.getKey())));
    }
}
