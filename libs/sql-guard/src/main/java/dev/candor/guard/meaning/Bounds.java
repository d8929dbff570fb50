package dev.candor.guard.meaning;

import dev.candor.contract.ColumnType;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.message.ViolationCode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds bounds that leave no room for a value, as in {@code age > 40 AND age < 30}. */
final class Bounds {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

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
        boolean both = operator.equals("=") || operator.equals("BETWEEN");
        Bound from = both || operator.startsWith(">")
                ? bound(subject, test.operands().get(1), strict)
                : null;
        Bound to = both || operator.equals("<") || operator.equals("<=") ? bound(subject, test.last(), strict) : null;
        Bound low = from == null
                ? lowest.get(subject)
                : lowest.merge(subject, from, (one, other) -> tighter(one, other, 1));
        Bound high =
                to == null ? highest.get(subject) : highest.merge(subject, to, (one, other) -> tighter(one, other, -1));
        if (low != null
                && high != null
                && low.value().compareTo(high.value()) > (low.strict() || high.strict() ? -1 : 0)) {
            inquiry.doubt(
                    ViolationCode.CONTRADICTION, test.at(), () -> Contradictions.complaint(inquiry.show(subject)));
        }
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
        BigDecimal number =
                day ? Numbers.parse(value.toString().replace("-", "")) : type.numeric() ? Numbers.parse(value) : null;
        return number == null ? null : new Bound(number, strict);
    }
}
