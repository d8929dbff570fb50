package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Place;
import dev.candor.message.ViolationCode;
import dev.candor.text.Suggestions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Finds values and patterns that a column's {@code allowed} list rules out. */
final class AllowedValues {
    private static final int MOST_LISTED = 50;

    private final Inquiry inquiry;

    AllowedValues(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    void check(Operation operation) {
        List<ValueTest> tests = new ArrayList<>();
        ValueTest.collect(operation, inquiry.params(), tests);
        for (ValueTest test : tests) {
            List<String> allowed = allowed(test.column());
            for (ValueTest.Value value : allowed.isEmpty() ? List.<ValueTest.Value>of() : test.values()) {
                if (!holds(test.column(), allowed, value.value())) {
                    report(
                            test.column(),
                            "never has the value '" + value.value() + "'",
                            value.value().toString(),
                            value.at());
                }
            }
        }
        if (operation.form() == Expr.Form.INFIX
                && operation.operator().endsWith("LIKE")
                && operation.operands().size() == 2) {
            like(operation);
        }
    }

    /** Dates and truth values have several spellings each. */
    private List<String> allowed(ColumnRef column) {
        ColumnType type = inquiry.column(column).type();
        return type.temporal() || type == ColumnType.BOOLEAN
                ? List.of()
                : inquiry.column(column).allowed();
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
        if (!(like.first() instanceof Expr.Read read && inquiry.constant(like.last()) instanceof String pattern)) {
            return;
        }
        ColumnRef column = read.field().column();
        if (column == null || allowed(column).isEmpty() || pattern.contains("\\")) {
            return;
        }
        boolean anyCase = like.operator().endsWith("ILIKE") || inquiry.engine.has(Trait.LIKE_IGNORES_CASE);
        UnaryOperator<String> fold = text -> anyCase ? text.toLowerCase(Locale.ROOT) : text;
        int[] wanted = fold.apply(pattern).codePoints().toArray();
        if (allowed(column).stream()
                .noneMatch(
                        value -> matches(wanted, fold.apply(value).codePoints().toArray()))) {
            report(
                    column,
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

    private void report(ColumnRef column, String trouble, String wanted, Place at) {
        List<String> allowed = allowed(column);
        String message =
                column + " " + StringUtils.abbreviate(trouble, 200) + ". Use one of its values, spelled exactly.";
        inquiry.doubt(
                ViolationCode.UNKNOWN_VALUE,
                () -> new Finding(ViolationCode.UNKNOWN_VALUE, message, at)
                        .about(column)
                        .suggesting(Suggestions.near(StringUtils.left(wanted, 200), allowed))
                        .among(allowed.size() > MOST_LISTED ? List.of() : allowed));
    }
}
