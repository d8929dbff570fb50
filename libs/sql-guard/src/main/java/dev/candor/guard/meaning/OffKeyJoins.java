package dev.candor.guard.meaning;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds keys of different things that are matched with each other. */
final class OffKeyJoins implements Check {
    private static final Set<String> MATCHES = Set.of("=", "<>", "IN", "NOT IN", "IS", "IS NOT DISTINCT FROM");

    private final Inquiry inquiry;

    OffKeyJoins(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void operation(Operation operation) {
        if (operation.form() != Expr.Form.INFIX || !MATCHES.contains(operation.operator())) {
            return;
        }
        List<Expr> lefts = operation.first() instanceof Operation row && row.form() == Expr.Form.ROW
                ? row.operands()
                : List.of(operation.first());
        if (unquantified(operation.last()) instanceof Expr.Subquery subquery) {
            matchResults(lefts, subquery.query());
        } else if (!operation.is("<>")) {
            matchMembers(lefts, Operands.members(operation.last()));
        }
    }

    private static Expr unquantified(Expr expr) {
        return expr instanceof Operation any && any.form() == Expr.Form.PREFIX ? any.first() : expr;
    }

    private void matchResults(List<Expr> lefts, Query query) {
        for (int i = 0; i < lefts.size(); i++) {
            for (Inquiry.Origin origin : inquiry.origins(query, i)) {
                match(lefts.get(i), requireNonNullElse(Uniqueness.extremeOf(origin.expr()), origin.expr()));
            }
        }
    }

    /** One value meets every member of a list, and a row meets another by position. */
    private void matchMembers(List<Expr> lefts, List<Expr> rights) {
        for (int i = 0; i < rights.size(); i++) {
            int position = lefts.size() == 1 ? 0 : i;
            if (position < lefts.size()) {
                match(lefts.get(position), rights.get(i));
            }
        }
    }

    /** UNION ALL may well list keys of several kinds side by side. The others compare them. */
    @Override
    public void compound(Query.Compound compound) {
        for (int i = 0; i < compound.operators().size(); i++) {
            if (!compound.operators().get(i).equals("UNION ALL")
                    && compound.operands().get(i).body() instanceof Query.Select left
                    && compound.operands().get(i + 1).body() instanceof Query.Select right
                    && !isLabelled(left, right)) {
                matchMembers(left.values(), right.values());
            }
        }
    }

    /** As in {@code SELECT 'order', id … UNION SELECT 'refund', id …}, where no two rows can be alike. */
    private boolean isLabelled(Query.Select left, Query.Select right) {
        inquiry.budget.spend(left.items().size());
        return IntStream.range(0, left.items().size())
                .anyMatch(i -> left.items().get(i).expr() instanceof Expr.Text one
                        && right.items().get(i).expr() instanceof Expr.Text other
                        && !one.equals(other));
    }

    private void match(Expr one, Expr other) {
        ColumnRef first = one.uncast().column();
        ColumnRef second = other.uncast().column();
        if (first != null && second != null && inquiry.keys.differentEntities(first, second)) {
            inquiry.doubt(
                    ViolationCode.JOIN_OFF_KEY,
                    () -> finding(first, second, one.uncast().at()));
        }
    }

    private Finding finding(ColumnRef first, ColumnRef second, Place at) {
        String message = first + " and " + second + " are keys of different things, so they match only by chance."
                + " Match a reference with the key that it refers to, through other tables if need be.";
        return new Finding(ViolationCode.JOIN_OFF_KEY, message, at)
                .suggesting(DeclaredJoins.near(first.table(), second.table(), inquiry));
    }
}
