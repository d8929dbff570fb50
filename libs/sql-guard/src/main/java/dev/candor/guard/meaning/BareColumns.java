package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.List;

/** Finds columns that a GROUP BY leaves without one value. */
final class BareColumns implements Check {
    private final Inquiry inquiry;

    BareColumns(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void select(Rows rows) {
        if (rows.grouped() && !followsExtreme(rows)) {
            rows.block.results().forEach(result -> bareColumns(result, rows, rows.givenGroup()));
        }
    }

    private boolean followsExtreme(Rows rows) {
        if (!inquiry.engine.has(Trait.BARE_COLUMNS_FOLLOW_EXTREME)) {
            return false;
        }
        long extremes = rows.aggregates.stream()
                .filter(call -> Uniqueness.extremeOf(call) != null)
                .distinct()
                .count();
        return extremes == 1;
    }

    private void bareColumns(Expr expr, Rows rows, Known known) {
        if (Expr.isAggregate(expr) || known.fixes(expr)) {
            return;
        }
        if (expr instanceof Expr.Read read && !hasOneValue(read, rows)) {
            String advice = rows.select.groupBy().isEmpty() ? "Group by it" : "Add it or its table's key to GROUP BY";
            inquiry.doubt(
                    ViolationCode.BARE_COLUMN,
                    read.at(),
                    () -> inquiry.show(read)
                            + " is neither grouped nor aggregated, so it has no one value for a group. " + advice
                            + ", or aggregate it.");
        }
        for (Expr part : expr instanceof Expr.Subquery subquery ? correlated(subquery, rows) : expr.children()) {
            bareColumns(part, rows, known);
        }
    }

    private boolean hasOneValue(Expr.Read read, Rows rows) {
        ColumnRef column = read.field().column();
        return column != null
                && inquiry.column(column).allowed().size() == 1
                && !inquiry.keys.nullable(column)
                && !rows.pads(read.relation());
    }

    /** A subquery may aggregate the outer query's columns, which then are not bare. */
    private List<Expr.Read> correlated(Expr.Subquery subquery, Rows rows) {
        List<Expr.Read> reads = new ArrayList<>(inquiry.outerReads(subquery.query()));
        for (Rows branch : inquiry.branches(subquery.query())) {
            branch.block
                    .expressions()
                    .forEach(expr -> expr.walk(part -> {
                        if (Expr.isAggregate(part) && part.reads().stream().allMatch(rows::owns)) {
                            reads.removeAll(part.reads());
                        }
                    }));
        }
        return reads;
    }
}
