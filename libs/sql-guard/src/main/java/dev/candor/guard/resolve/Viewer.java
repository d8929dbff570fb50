package dev.candor.guard.resolve;

import dev.candor.contract.Access;
import dev.candor.contract.Table;
import dev.candor.guard.tree.Field;
import org.jspecify.annotations.Nullable;

/** Whose eyes SQL is read with: a caller's or, with no access, those of the contract's owner, who sees everything. */
public record Viewer(@Nullable Access access) {
    public static final Viewer OWNER = new Viewer(null);

    boolean sees(Table table) {
        return access == null || access.sees(table);
    }

    boolean mayRead(Table table) {
        return access == null || (access.sees(table) && table.certified());
    }

    boolean sees(Field field) {
        return access == null || field.column() == null || access.sees(field.column());
    }

    boolean withholds(Field field) {
        return access != null && field.column() != null && access.withholds(field.column());
    }
}
