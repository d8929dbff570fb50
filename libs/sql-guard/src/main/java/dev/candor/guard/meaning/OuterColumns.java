package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.message.ViolationCode;

/** Finds a subquery whose column, lacking in its own tables, was silently taken from the query around it. */
final class OuterColumns implements Check {
    private final Inquiry inquiry;

    OuterColumns(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void expression(Expr expr, Rows rows) {
        if (expr instanceof Expr.Subquery subquery) {
            inquiry.branches(subquery.query()).forEach(this::check);
        } else if (!(expr instanceof Expr.Operation test && test.operator().equals("EXISTS"))) {
            expr.children().forEach(child -> expression(child, rows));
        }
    }

    private void check(Rows rows) {
        Expr item = rows.item(0);
        Expr selected = Expr.isAggregate(item) && item.children().size() == 1
                ? item.children().get(0)
                : item;
        if (rows.select.items().size() == 1
                && !rows.relations.isEmpty()
                && selected instanceof Expr.Read read
                && !rows.owns(read)) {
            inquiry.doubt(
                    ViolationCode.OUTER_COLUMN,
                    read.at(),
                    () -> "This subquery selects " + inquiry.show(read)
                            + " from the query around it, and nothing from " + Mention.of(rows.relations.get(0))
                            + ". Select one of the subquery's own columns.");
        }
    }
}
