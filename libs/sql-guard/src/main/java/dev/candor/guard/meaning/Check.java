package dev.candor.guard.meaning;

import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Query;

/**
 * One kind of doubt. It overrides the methods for the parts of a query that it looks at, and reports through
 * {@link Inquiry#doubt}. {@link Meaning} lists them all, and makes each anew for every statement.
 */
interface Check {
    default void select(Rows rows) {}

    /** Each whole expression of a SELECT's clauses. */
    default void expression(Expr expr, Rows rows) {}

    /** Each operation inside those expressions. */
    default void operation(Expr.Operation operation) {}

    default void compound(Query.Compound compound) {}

    default void result(Resolution.Resolved result) {}
}
