package dev.candor.guard.meaning;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Table;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a relation that no equality ties to the rows in hand, as in a CROSS JOIN or a join on an OR or an inequality.
 * Each of its rows may meet each of theirs, so it multiplies them unless something picks one.
 */
final class LooseJoins {
    private final Inquiry inquiry;
    private final Multipliers multipliers;

    LooseJoins(Inquiry inquiry, Multipliers multipliers) {
        this.inquiry = inquiry;
        this.multipliers = multipliers;
    }

    @Nullable
    Relation find(Rows rows, Known known) {
        Set<Relation> loose = new LinkedHashSet<>(known.unfixed());
        removeTied(loose, rows);
        if (loose.removeIf(relation -> multipliers.keepsExtreme(relation, rows) || mayBeOneRow(relation, known))) {
            removeTied(loose, rows);
        }
        return loose.stream().findFirst().orElse(null);
    }

    /** What an equality repeats is for {@link Multipliers} to say, from the keys. */
    private void removeTied(Set<Relation> loose, Rows rows) {
        boolean shrunk = true;
        while (shrunk && !loose.isEmpty()) {
            shrunk = false;
            for (Equality equality : rows.equalities()) {
                List<Relation> left = sources(equality.left());
                List<Relation> right = sources(equality.right());
                shrunk |= tie(left, right, loose) || tie(right, left, loose);
            }
        }
    }

    private List<Relation> sources(Expr expr) {
        return inquiry.reads(expr).stream().map(Expr.Read::relation).toList();
    }

    private static boolean tie(List<Relation> from, List<Relation> to, Set<Relation> loose) {
        return !from.isEmpty() && from.stream().noneMatch(loose::contains) && loose.removeIf(to::contains);
    }

    private boolean mayBeOneRow(Relation relation, Known known) {
        List<Field> narrowed = known.narrowedFields(relation);
        Table table = relation.table();
        if (table != null) {
            return narrowed.stream().anyMatch(field -> mayNameARow(table, field));
        }
        Query query = relation.query();
        if (query == null || !(query.body() instanceof Query.Select select)) {
            boolean readsItself = query == null && relation.source() instanceof Relation.Common;
            return readsItself || !narrowed.isEmpty();
        }
        Rows inner = inquiry.rows(select);
        Known inside = inner.givenResults(narrowed);
        return Uniqueness.limitedToOne(query, inquiry) || inner.yieldsOneRow(inside) || find(inner, inside) == null;
    }

    /** Contracts seldom declare that a name is unique. A reference, a category or a part of a key is known not to be. */
    private boolean mayNameARow(Table table, Field field) {
        ColumnRef column = requireNonNull(field.column());
        Column declared = inquiry.column(column);
        boolean shared = inquiry.keys.refers(column)
                || !declared.allowed().isEmpty()
                || declared.type() == ColumnType.BOOLEAN
                || table.primaryKey().contains(column.column());
        return !shared
                && (declared.type() == ColumnType.TEXT
                        || inquiry.keys.unique(table).isEmpty());
    }
}
