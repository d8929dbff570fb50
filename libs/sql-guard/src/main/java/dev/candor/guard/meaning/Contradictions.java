package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.From;
import dev.candor.message.ViolationCode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds conditions that want one value to be two things at once. */
final class Contradictions implements Check {
    private static final Pattern MIDNIGHT = Pattern.compile("[ t]00:00(:00)?$");

    private final Inquiry inquiry;

    Contradictions(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    /** Each AND is tried where it stands, since one that can never hold is a mistake under an OR or in a CASE too. */
    @Override
    public void operation(Operation operation) {
        if (operation.is("AND") || operation.is("BETWEEN")) {
            check(operation.conjuncts());
        }
    }

    @Override
    public void select(Rows rows) {
        check(rows.strictConditions());
        nulls(rows);
        for (From.Join join : rows.block.joins()) {
            if (join.on() != null && (join.kind().padsLeft() || join.kind().padsRight())) {
                check(join.on().conjuncts());
            }
        }
    }

    /** A column that has passed a comparison is not NULL, unless an outer join pads it afterwards. */
    private void nulls(Rows rows) {
        List<Expr> conditions = rows.strictConditions();
        for (Expr condition : conditions) {
            if (condition instanceof Operation test
                    && test.operator().equals("IS NULL")
                    && test.first() instanceof Expr.Read read
                    && !rows.pads(read.relation())) {
                inquiry.budget.spend(conditions.size());
                if (conditions.stream()
                        .anyMatch(other -> other instanceof Operation equality
                                && equality.is("=")
                                && equality.operands().contains(read))) {
                    inquiry.doubt(
                            ViolationCode.CONTRADICTION,
                            test.at(),
                            () -> inquiry.show(read)
                                    + " cannot be both NULL and equal to something. For rows with no match, use LEFT JOIN or NOT EXISTS.");
                }
            }
        }
    }

    private void check(List<Expr> conditions) {
        inquiry.budget.spend(conditions.size());
        Bounds.check(conditions, inquiry);
        if (conditions.size() < 2) {
            return;
        }
        Map<Expr, Expr> equalTo = equalColumns(conditions);
        Map<Expr, Set<Object>> possible = new HashMap<>();
        Set<Expr> all = new HashSet<>(conditions);
        for (Expr condition : conditions) {
            if (condition instanceof Operation test
                    && test.is("<>")
                    && inquiry.constant(test.last()) != null
                    && all.contains(Operation.infix(test.first(), "=", test.last()))) {
                inquiry.doubt(ViolationCode.CONTRADICTION, test.at(), () -> complaint(inquiry.show(test.first())));
            }
            if (condition instanceof Operation test && (test.is("=") || test.is("IN"))) {
                narrow(test, test.first(), Operands.members(test.last()), equalTo, possible);
                narrow(test, test.last(), List.of(test.first()), equalTo, possible);
            }
        }
    }

    /** Each column that must equal another, and the next on the way to the one that stands for them all. */
    private Map<Expr, Expr> equalColumns(List<Expr> conditions) {
        Map<Expr, Expr> equalTo = new HashMap<>();
        for (Expr condition : conditions) {
            if (condition instanceof Operation equality
                    && equality.is("=")
                    && equality.first() instanceof Expr.Read
                    && equality.last() instanceof Expr.Read) {
                Expr left = representative(equality.first(), equalTo);
                Expr right = representative(equality.last(), equalTo);
                if (!left.equals(right)) {
                    equalTo.put(left, right);
                }
            }
        }
        return equalTo;
    }

    private Expr representative(Expr value, Map<Expr, Expr> equalTo) {
        Expr current = value;
        for (Expr next = equalTo.get(current); next != null; next = equalTo.get(current)) {
            inquiry.budget.spend(1);
            current = next;
        }
        return current;
    }

    private void narrow(
            Operation test,
            Expr subject,
            List<Expr> choices,
            Map<Expr, Expr> equalTo,
            Map<Expr, Set<Object>> possible) {
        Set<Object> values = new HashSet<>();
        for (Expr choice : choices) {
            Object value = inquiry.constant(choice);
            if (value == null) {
                return;
            }
            values.add(comparable(value));
        }
        if (values.isEmpty() || subject.reads().isEmpty()) {
            return;
        }
        Set<Object> left = possible.computeIfAbsent(representative(subject, equalTo), unused -> values);
        if (left.retainAll(values) && left.isEmpty()) {
            inquiry.doubt(ViolationCode.CONTRADICTION, test.at(), () -> complaint(inquiry.show(subject)));
        }
    }

    static String complaint(String subject) {
        return "No one value of " + subject
                + " meets all of these conditions, so nothing matches. For either, use OR or IN;"
                + " for things that have rows of both kinds, use INTERSECT or two EXISTS.";
    }

    /** Spellings that a collation or a type may take for the same value become equal. */
    private static Object comparable(Object value) {
        BigDecimal number = Numbers.parse(value);
        return number != null
                ? number.stripTrailingZeros()
                : MIDNIGHT.matcher(value.toString().toLowerCase(Locale.ROOT)).replaceFirst("");
    }
}
