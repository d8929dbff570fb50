package dev.candor.guard.meaning;

import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.tree.Expr;
import dev.candor.message.ViolationCode;
import java.util.List;

/** Finds a count or a sum over groups that cannot hold more than one row. */
final class SingleRowGroups implements Check {
    private final Inquiry inquiry;

    SingleRowGroups(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    /** MIN and MAX are a usual way to carry a column along. */
    @Override
    public void select(Rows rows) {
        if (rows.select.groupBy().isEmpty() || !groupsByKey(rows)) {
            return;
        }
        rows.aggregates.stream()
                .filter(call ->
                        call.kind() == SqlFunction.Kind.ADDITIVE || call.name().equals("count"))
                .findFirst()
                .ifPresent(call -> inquiry.doubt(ViolationCode.SINGLE_ROW_GROUP, call.at(), () -> complaint(call)));
    }

    /** Outer joins and subtotals make groups of their own, and a query about one row was never going to have more. */
    private static boolean groupsByKey(Rows rows) {
        return !rows.block.hasGroupingSets()
                && rows.givenGroup().unfixed().isEmpty()
                && rows.relations.stream().noneMatch(rows::pads)
                && !rows.given(List.of(), List.of()).unfixed().isEmpty();
    }

    private String complaint(Expr.Call call) {
        return "GROUP BY includes a key of the rows, so each group is one row and " + inquiry.show(call)
                + " sums up nothing. Group by something coarser, join the table whose rows you mean to aggregate,"
                + " or select the column itself.";
    }
}
