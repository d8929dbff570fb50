package dev.candor.guard.meaning;

import dev.candor.contract.ColumnType;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.message.ViolationCode;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a division of whole numbers, which drops the fraction, where nothing shows that this is meant. */
final class Division implements Check {
    private static final Set<String> ROUND_DOWN = Set.of("floor", "trunc");
    private static final Set<String> CALENDAR = Set.of("strftime", "extract", "date_part");

    private final Inquiry inquiry;

    Division(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void expression(Expr expr, Rows rows) {
        if (inquiry.engine.has(Trait.INTEGER_DIVISION) && !inquiry.resolution.isRowCount(rows.block)) {
            check(expr, null);
        }
    }

    /** Positions are whole, as in the median's {@code row_number IN ((n + 1) / 2, (n + 2) / 2)}. */
    private boolean picksPosition(Expr expr) {
        return expr instanceof Operation test
                && Comparisons.compares(test)
                && test.first() instanceof Expr.Read read
                && inquiry.origins(read).stream()
                        .anyMatch(origin -> origin.expr() instanceof Expr.Call call
                                && call.name().equals("row_number"));
    }

    private void check(Expr expr, @Nullable Expr parent) {
        if (picksPosition(expr)) {
            return;
        }
        if (expr instanceof Operation division
                && division.is("/")
                && !isMeant(division, parent)
                && isWhole(division.first())
                && isWhole(division.last())) {
            inquiry.doubt(
                    ViolationCode.INTEGER_DIVISION,
                    division.at(),
                    () -> inquiry.show(division) + " divides whole numbers, which drops"
                            + " the fraction. Multiply the dividend by 1.0 or, if that is meant, put the division in FLOOR().");
        }
        for (Expr child : expr.children()) {
            check(child, expr);
        }
    }

    private boolean isWhole(Expr expr) {
        return inquiry.type(expr) == ColumnType.INTEGER;
    }

    /** Rounded down in any case, made into buckets as by {@code x / 10 * 10}, or a quarter worked out from a month. */
    private boolean isMeant(Operation division, @Nullable Expr parent) {
        if (parent instanceof Expr.Call call && ROUND_DOWN.contains(call.name())) {
            return true;
        }
        if (parent instanceof Operation around) {
            boolean buckets = (around.is("*") && around.operands().contains(division.last())) || around.is("%");
            if (buckets || (around.form() == Expr.Form.CAST && isWhole(around))) {
                return true;
            }
        }
        return division.last() instanceof Expr.Numeral
                && !division.first().contains(Expr::isAggregate)
                && division.first().contains(part -> part instanceof Expr.Call call && CALENDAR.contains(call.name()));
    }
}
