package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Place;
import dev.candor.message.ViolationCode;
import dev.candor.text.Suggestions;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Finds values and patterns that a column's {@code allowed} list rules out. */
final class AllowedValues implements Check {
    private static final int MOST_LISTED = 50;

    private final Inquiry inquiry;

    AllowedValues(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void operation(Operation operation) {
        ValueTest.in(operation).forEach(this::check);
        if (operation.form() == Expr.Form.INFIX
                && operation.operator().endsWith("LIKE")
                && operation.operands().size() == 2) {
            like(operation);
        }
    }

    private void check(ValueTest test) {
        Domain domain = Domain.of(test.subject(), inquiry);
        if (domain == null) {
            return;
        }
        for (Expr other : test.others()) {
            Object value = inquiry.constant(other);
            if (value != null && !holds(domain.column(), domain.values(), value)) {
                report(test.subject(), domain, "never has the value '" + value + "'", value.toString(), other.at());
            }
        }
    }

    private boolean holds(ColumnRef column, List<String> allowed, Object value) {
        inquiry.budget.spend(1 + allowed.size() / 10);
        if (allowed.contains(value.toString())) {
            return true;
        }
        BigDecimal number =
                value instanceof Number || inquiry.column(column).type().numeric() ? Numbers.parse(value) : null;
        return number != null
                && allowed.stream()
                        .map(Numbers::parse)
                        .anyMatch(other -> other != null && other.compareTo(number) == 0);
    }

    private void like(Operation like) {
        Domain domain = Domain.of(like.first(), inquiry);
        if (domain == null || !(inquiry.constant(like.last()) instanceof String pattern) || pattern.contains("\\")) {
            return;
        }
        boolean anyCase = like.operator().endsWith("ILIKE") || inquiry.engine.has(Trait.LIKE_IGNORES_CASE);
        UnaryOperator<String> fold = text -> anyCase ? text.toLowerCase(Locale.ROOT) : text;
        int[] wanted = fold.apply(pattern).codePoints().toArray();
        if (domain.values().stream()
                .noneMatch(
                        value -> matches(wanted, fold.apply(value).codePoints().toArray()))) {
            report(
                    like.first(),
                    domain,
                    "has no value like '" + pattern + "'",
                    pattern.replace("%", ""),
                    like.last().at());
        }
    }

    /** Goes back only to the last {@code %}, where a regular expression could take exponential time. */
    private boolean matches(int[] pattern, int[] text) {
        inquiry.budget.spend(1 + text.length / 10);
        int next = 0;
        int afterWildcard = -1;
        int resume = 0;
        for (int at = 0; at < text.length; ) {
            if (next < pattern.length && pattern[next] == '%') {
                afterWildcard = ++next;
                resume = at;
            } else if (next < pattern.length && (pattern[next] == '_' || pattern[next] == text[at])) {
                next++;
                at++;
            } else if (afterWildcard >= 0) {
                next = afterWildcard;
                at = ++resume;
            } else {
                return false;
            }
        }
        return Arrays.stream(pattern, next, pattern.length).allMatch(letter -> letter == '%');
    }

    private void report(Expr subject, Domain domain, String trouble, String wanted, Place at) {
        List<String> allowed = domain.values();
        String advice = " " + StringUtils.abbreviate(trouble, 200) + ". Use one of its values, spelled exactly.";
        inquiry.doubt(
                ViolationCode.UNKNOWN_VALUE,
                () -> new Finding(ViolationCode.UNKNOWN_VALUE, inquiry.show(subject) + advice, at)
                        .about(domain.column())
                        .suggesting(Suggestions.near(StringUtils.left(wanted, 200), allowed))
                        .among(allowed.size() > MOST_LISTED ? List.of() : allowed));
    }
}
