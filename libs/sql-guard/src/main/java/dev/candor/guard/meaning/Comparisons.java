package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The operators that compare values, for equality or for order. */
final class Comparisons {
    private static final Set<String> EQUALITY = Set.of("=", "<>", "IN", "NOT IN");
    private static final Set<String> ORDER = Set.of("<", "<=", ">", ">=", "BETWEEN", "NOT BETWEEN");

    private Comparisons() {}

    static boolean compares(Operation operation) {
        return operation.form() == Expr.Form.INFIX && (EQUALITY.contains(operation.operator()) || orders(operation));
    }

    static boolean orders(Operation operation) {
        return ORDER.contains(operation.operator());
    }

    /** All that the first operand is compared with. Nothing if it is a row, or if this is no comparison. */
    static List<Expr> others(Operation operation) {
        if (!compares(operation) || (operation.first() instanceof Operation row && row.form() == Expr.Form.ROW)) {
            return List.of();
        }
        List<Expr> others = new ArrayList<>();
        for (Expr operand : operation.operands().subList(1, operation.operands().size())) {
            others.addAll(Operands.members(operand));
        }
        return others;
    }
}
