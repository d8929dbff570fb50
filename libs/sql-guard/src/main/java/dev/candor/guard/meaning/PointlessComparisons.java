package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.message.ViolationCode;

/** Finds a column that is compared with itself, and anything that is compared with NULL. */
final class PointlessComparisons implements Check {
    private final Inquiry inquiry;

    PointlessComparisons(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void operation(Operation operation) {
        Expr subject = operation.first();
        for (Expr other : Comparisons.others(operation)) {
            if (subject instanceof Expr.Read
                    && subject.equals(other)
                    && !operation.operator().endsWith("BETWEEN")) {
                String advice = " is compared with itself. Qualify each side with the alias of its own table.";
                inquiry.doubt(ViolationCode.CONTRADICTION, operation.at(), () -> inquiry.show(subject) + advice);
            }
            if (other.isNull() && !operation.is("IN")) {
                ViolationCode code =
                        operation.is("NOT IN") ? ViolationCode.NULLABLE_NOT_IN : ViolationCode.CONTRADICTION;
                String advice = " is never true. Write IS NULL or IS NOT NULL.";
                inquiry.doubt(code, operation.at(), () -> inquiry.show(operation) + advice);
            }
        }
    }
}
