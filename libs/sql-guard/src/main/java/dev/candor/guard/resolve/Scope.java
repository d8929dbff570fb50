package dev.candor.guard.resolve;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Relation;
import dev.candor.guard.tree.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What names can mean at one place in a query. One match resolves, several are an error, and none looks outward.
 *
 * @param aliases results that a name may stand for, where no column has it
 * @param grouped when present, an alias wins over any column that is not among these
 */
record Scope(
        @Nullable Scope outer,
        Namespace columns,
        Map<Identifier, CommonTable> tables,
        Map<Identifier, Window> windows,
        Map<Identifier, Expr> aliases,
        @Nullable List<Expr> grouped) {

    static final Scope ROOT = new Scope(null, new Namespace.Empty(), Map.of(), Map.of(), Map.of(), null);

    Scope inner(Namespace visible) {
        return new Scope(this, visible, Map.of(), Map.of(), Map.of(), null);
    }

    Scope inner(Map<Identifier, CommonTable> with) {
        return new Scope(this, new Namespace.Empty(), with, Map.of(), Map.of(), null);
    }

    Scope withWindows(Map<Identifier, Window> named) {
        return new Scope(outer, columns, tables, named, aliases, grouped);
    }

    Scope withAliases(Map<Identifier, Expr> results) {
        return new Scope(outer, columns, tables, windows, results, grouped);
    }

    Scope preferringAliases(@Nullable List<Expr> except) {
        return new Scope(outer, columns, tables, windows, aliases, except);
    }

    @Nullable
    CommonTable table(Identifier name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            CommonTable found = scope.tables.get(name);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Innermost first. */
    List<Relation> relationsInSight() {
        List<Relation> all = new ArrayList<>();
        for (Scope scope = this; scope != null; scope = scope.outer) {
            all.addAll(scope.columns.relations());
        }
        return all;
    }
}
