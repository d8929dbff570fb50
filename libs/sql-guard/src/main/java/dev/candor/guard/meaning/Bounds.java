package dev.candor.guard.meaning;

import dev.candor.contract.ColumnType;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.message.ViolationCode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds bounds that leave no room for a value, as in {@code age > 40 AND age < 30}. */
final class Bounds {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private static final Set<String> FROM_BELOW = Set.of(">", ">=", "=", "BETWEEN");
    private static final Set<String> FROM_ABOVE = Set.of("<", "<=", "=", "BETWEEN");

    private record Bound(BigDecimal value, boolean strict) {}

    private final Inquiry inquiry;
    private final Map<Expr, Bound> lowest = new HashMap<>();
    private final Map<Expr, Bound> highest = new HashMap<>();

    private Bounds(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    static void check(List<Expr> conjuncts, Inquiry inquiry) {
        var bounds = new Bounds(inquiry);
        for (Expr conjunct : conjuncts) {
            if (conjunct instanceof Operation test && Comparisons.compares(test)) {
                bounds.add(test);
            }
        }
    }

    private void add(Operation test) {
        Expr subject = test.first();
        String operator = test.operator();
        boolean strict = operator.equals("<") || operator.equals(">");
        if (FROM_BELOW.contains(operator)) {
            tighten(lowest, subject, bound(subject, test.operands().get(1), strict), 1);
        }
        if (FROM_ABOVE.contains(operator)) {
            tighten(highest, subject, bound(subject, test.last(), strict), -1);
        }
        Bound low = lowest.get(subject);
        Bound high = highest.get(subject);
        if (low != null && high != null && leaveNoRoom(low, high)) {
            inquiry.doubt(
                    ViolationCode.CONTRADICTION, test.at(), () -> Contradictions.complaint(inquiry.show(subject)));
        }
    }

    private static void tighten(Map<Expr, Bound> bounds, Expr subject, @Nullable Bound bound, int direction) {
        if (bound != null) {
            bounds.merge(subject, bound, (one, other) -> tighter(one, other, direction));
        }
    }

    private static boolean leaveNoRoom(Bound low, Bound high) {
        int order = low.value().compareTo(high.value());
        return order > 0 || (order == 0 && (low.strict() || high.strict()));
    }

    private static Bound tighter(Bound one, Bound other, int direction) {
        int order = one.value().compareTo(other.value()) * direction;
        return order > 0 || (order == 0 && one.strict()) ? one : other;
    }

    /** A day counts as the number that its digits make. Text is left alone, since its order is the collation's. */
    private @Nullable Bound bound(Expr subject, Expr limit, boolean strict) {
        boolean typed = limit instanceof Operation cast
                && cast.form() == Expr.Form.CAST
                && cast.operator().equals("DATE");
        Object value = inquiry.constant(typed ? ((Operation) limit).first() : limit);
        if (value == null || subject.reads().isEmpty()) {
            return null;
        }
        ColumnType type = inquiry.type(subject);
        boolean day = type.temporal() && DATE.matcher(value.toString()).matches();
        if (!day && !type.numeric()) {
            return null;
        }
        BigDecimal number = Numbers.parse(day ? value.toString().replace("-", "") : value);
        return number == null ? null : new Bound(number, strict);
    }
}
