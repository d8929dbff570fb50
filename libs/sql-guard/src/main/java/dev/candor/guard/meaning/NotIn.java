package dev.candor.guard.meaning;

import static java.util.Objects.requireNonNull;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Query;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds a NOT IN whose subquery may yield NULL, which makes it match nothing. */
final class NotIn implements Check {
    private static final Set<String> PASS_NULL_ON = Set.of("lower", "upper", "trim", "date", "abs");

    private final Inquiry inquiry;

    NotIn(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void operation(Operation operation) {
        if (!(excluded(operation) instanceof Expr.Subquery subquery)) {
            return;
        }
        for (Rows branch : inquiry.branches(subquery.query())) {
            for (Query.Item item : branch.select.items()) {
                if (yieldsNull(item.expr(), branch)) {
                    inquiry.doubt(
                            ViolationCode.NULLABLE_NOT_IN,
                            operation.at(),
                            () -> inquiry.show(item.expr()) + " can be NULL, and one NULL"
                                    + " makes NOT IN match nothing. Use NOT EXISTS, or add IS NOT NULL to the subquery.");
                }
            }
        }
    }

    private static @Nullable Expr excluded(Operation operation) {
        if (operation.is("NOT IN")) {
            return operation.last();
        }
        if (operation.is("<>")
                && operation.last() instanceof Operation all
                && all.operator().equals("ALL")) {
            return all.first();
        }
        boolean negation =
                operation.form() == Expr.Form.PREFIX && operation.operator().equals("NOT");
        return negation && operation.first() instanceof Operation in && in.is("IN") ? in.last() : null;
    }

    /** A condition on anything that a computed value reads is taken to rule its NULL out. */
    private boolean yieldsNull(Expr expr, Rows rows) {
        if (expr.uncast() instanceof Expr.Read read) {
            return mayBeNull(read, rows);
        }
        List<Expr.Read> inputs = expr.reads();
        if (rows.strictConditions().stream()
                .flatMap(condition -> inquiry.reads(condition).stream())
                .anyMatch(inputs::contains)) {
            return false;
        }
        if (expr instanceof Operation choice && choice.isChoice()) {
            return choice.last().isNull();
        }
        return expr instanceof Expr.Call call
                && PASS_NULL_ON.contains(call.name())
                && call.arguments().size() == 1
                && yieldsNull(call.arguments().get(0), rows);
    }

    private boolean mayBeNull(Expr.Read read, Rows rows) {
        if (!rows.owns(read)) {
            return false;
        }
        List<Expr> conditions = rows.strictConditions();
        boolean padded = rows.pads(read.relation());

        if (rows.select.having() != null) {
            conditions.add(rows.select.having());
        }
        if (conditions.stream().anyMatch(condition -> rejectsNull(condition, read::equals))) {
            return false;
        }
        Predicate<Expr> sameRow = other ->
                other instanceof Expr.Read sibling && sibling.relation().equals(read.relation());
        return (padded && conditions.stream().noneMatch(condition -> rejectsNull(condition, sameRow)))
                || storesNull(read);
    }

    private boolean storesNull(Expr.Read read) {
        if (read.relation().table() != null) {
            return inquiry.keys.nullable(requireNonNull(read.field().column()));
        }
        return inquiry.origins(read).stream()
                .anyMatch(origin -> origin.expr() instanceof Expr.Read inner && mayBeNull(inner, origin.rows()));
    }

    private static boolean rejectsNull(Expr condition, Predicate<Expr> column) {
        if (!(condition instanceof Operation test)) {
            return false;
        }
        if (test.is("AND")) {
            return test.operands().stream().anyMatch(operand -> rejectsNull(operand, column));
        }
        if (test.is("OR")) {
            return test.operands().stream().allMatch(operand -> rejectsNull(operand, column));
        }
        if (test.operator().equals("NOT")
                && test.first() instanceof Operation inner
                && inner.operator().equals("IS NULL")) {
            return column.test(inner.first());
        }
        boolean strict = Comparisons.compares(test)
                || test.operator().endsWith("LIKE")
                || test.operator().equals("IS NOT NULL");
        return strict && test.operands().stream().anyMatch(column);
    }
}
