package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the many side of a one-to-many join. */
final class Multipliers {
    private record Match(Expr.Read many, Expr.Read one) {}

    private final Inquiry inquiry;

    Multipliers(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    /** A relation that the keys show to have many rows for what is known. Where they are silent, none is assumed. */
    @Nullable
    Relation find(Rows rows, Known known) {
        for (Match match : matches(rows)) {
            if (isManySide(match.many(), match.one(), rows, known)
                    && !keepsExtreme(match.many().relation(), rows)) {
                return match.many().relation();
            }
        }
        return known.unfixed().stream()
                .filter(relation -> isManySideWithin(relation, rows, known))
                .findFirst()
                .orElse(null);
    }

    /** Each equality of two columns, both ways round. */
    private List<Match> matches(Rows rows) {
        List<Match> matches = new ArrayList<>();
        for (Equality equality : rows.equalities()) {
            if (equality.left().uncast() instanceof Expr.Read left
                    && equality.right().uncast() instanceof Expr.Read right) {
                matches.add(new Match(left, right));
                matches.add(new Match(right, left));
            }
        }
        inquiry.budget.spend(matches.size());
        return matches;
    }

    /** A lateral subquery holds the condition of its join inside it. */
    private boolean isManySideWithin(Relation lateral, Rows rows, Known known) {
        Query query = lateral.query();
        if (query == null
                || inquiry.outerReads(lateral).isEmpty()
                || Uniqueness.limitedToOne(query, inquiry)
                || !(query.body() instanceof Query.Select select)) {
            return false;
        }
        Rows inner = inquiry.rows(select);
        Known inside = inner.givenResults(known.fixedFields(lateral));
        return !inner.yieldsOneRow(inside)
                && matches(inner).stream()
                        .anyMatch(match -> rows.owns(match.one())
                                && known.fixes(match.one().relation())
                                && inner.owns(match.many())
                                && !inside.fixes(match.many().relation())
                                && isKeyed(match.many(), match.one()));
    }

    /** Whether only the first or latest rows are joined, as by {@code p.id IN (SELECT MAX(id) … GROUP BY order_id)}. */
    boolean keepsExtreme(Relation relation, Rows rows) {
        inquiry.budget.spend(rows.block.conditions().size());
        return rows.block.conditions().stream()
                .anyMatch(condition -> condition instanceof Operation test
                        && (test.is("=") || test.is("IN"))
                        && (isExtreme(test.first(), test.last(), relation)
                                || isExtreme(test.last(), test.first(), relation)));
    }

    private boolean isExtreme(Expr own, Expr other, Relation relation) {
        List<Expr> columns = Operands.members(own);
        for (int i = 0; i < columns.size(); i++) {
            // The highest of a reference picks a parent, with all of its rows.
            if (columns.get(i) instanceof Expr.Read read
                    && read.relation().equals(relation)
                    && read.field().column() != null
                    && !inquiry.keys.refers(read.field().column())) {
                if (originsOf(other, i).stream().anyMatch(origin -> isExtremeOf(origin.expr(), read))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Inquiry.Origin> originsOf(Expr expr, int position) {
        if (expr instanceof Expr.Subquery subquery) {
            return inquiry.origins(subquery.query(), position);
        }
        return expr instanceof Expr.Read derived ? inquiry.origins(derived) : List.of();
    }

    private static boolean isExtremeOf(Expr expr, Expr.Read read) {
        Expr inner = Uniqueness.extremeOf(expr);
        return inner != null && Objects.equals(inner.column(), read.column());
    }

    private boolean isManySide(Expr.Read many, Expr.Read one, Rows rows, Known known) {
        Relation relation = many.relation();
        if (!rows.owns(many) || known.fixes(relation) || !known.fixes(one.relation())) {
            return false;
        }
        if (relation.query() == null || !(relation.query().body() instanceof Query.Compound)) {
            return isKeyed(many, one);
        }
        // Each side of a UNION may have one row for the key, and be told from the others by a label.
        List<Field> fixed = known.fixedFields(relation);
        return inquiry.origins(many).stream()
                .anyMatch(side -> side.expr() instanceof Expr.Read read
                        && isKeyed(read, one)
                        && !side.rows().yieldsOneRow(side.rows().givenResults(fixed)));
    }

    /** Whether the contract's keys speak of this join, so that their failure to fix the row means something. */
    private boolean isKeyed(Expr.Read many, Expr.Read one) {
        ColumnRef column = many.field().column();
        if (column == null) {
            return false;
        }
        Table table = inquiry.catalog.contract().table(column.table());
        boolean partOfKey = table.primaryKey().size() > 1 && table.primaryKey().contains(column.column());
        boolean otherIsKey = one.field().column() != null
                && inquiry.keys.identifies(one.field().column());
        return inquiry.keys.refers(column)
                || partOfKey
                || inquiry.keys.identifies(column)
                || (otherIsKey && !table.primaryKey().isEmpty());
    }
}
