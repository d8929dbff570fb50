package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.List;

/** Finds columns that a GROUP BY leaves without one value, and groups that cannot hold more than one row. */
final class Grouping {
    private final Inquiry inquiry;

    Grouping(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    void check(Rows rows) {
        if (!rows.grouped()) {
            return;
        }
        Known known = rows.given(rows.block.groupKeys(), List.of());
        if (!followsExtreme(rows)) {
            rows.block.results().forEach(result -> bareColumns(result, rows, known));
        }
        singleRowGroups(rows, known);
    }

    private boolean followsExtreme(Rows rows) {
        return inquiry.engine.has(Trait.BARE_COLUMNS_FOLLOW_EXTREME)
                && rows.aggregates.stream()
                                .filter(call ->
                                        call.name().equals("min") || call.name().equals("max"))
                                .distinct()
                                .count()
                        == 1;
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

    /** MIN and MAX are a usual way to carry a column along, and outer joins and subtotals make groups of their own. */
    private void singleRowGroups(Rows rows, Known known) {
        if (rows.select.groupBy().isEmpty()
                || rows.block.hasGroupingSets()
                || !known.unfixed().isEmpty()) {
            return;
        }
        if (rows.relations.stream().anyMatch(rows::pads)
                || rows.given(List.of(), List.of()).unfixed().isEmpty()) {
            return;
        }
        rows.aggregates.stream()
                .filter(call ->
                        call.kind() == SqlFunction.Kind.ADDITIVE || call.name().equals("count"))
                .findFirst()
                .ifPresent(
                        call -> inquiry.doubt(
                                ViolationCode.SINGLE_ROW_GROUP,
                                call.at(),
                                () -> "GROUP BY includes a key of the rows,"
                                        + " so each group is one row and " + inquiry.show(call)
                                        + " sums up nothing. Group by something"
                                        + " coarser, join the table whose rows you mean to aggregate, or select the column itself."));
    }
}
