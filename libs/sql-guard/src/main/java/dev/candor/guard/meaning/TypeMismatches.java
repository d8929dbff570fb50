package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Query;
import dev.candor.message.ViolationCode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds text or a date that is compared with a number. */
final class TypeMismatches implements Check {
    private final Inquiry inquiry;

    TypeMismatches(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void operation(Operation operation) {
        for (Expr other : Comparisons.others(operation)) {
            textAndNumber(operation, selected(operation.first()), selected(other));
            unquotedDate(operation, other);
        }
    }

    /** A subquery is compared as its one column is. */
    private static Expr selected(Expr expr) {
        return expr instanceof Expr.Subquery subquery && subquery.query().body() instanceof Query.Select select
                ? select.items().get(0).expr()
                : expr;
    }

    /** A year, or a date without its quotes, is a number. A column named for a year may hold just that. */
    private void unquotedDate(Operation operation, Expr other) {
        if (operation.first() instanceof Expr.Read read
                && read.field().facts().type().temporal()
                && !read.field().name().toLowerCase(Locale.ROOT).contains("year")
                && startsWithYear(other)) {
            String message =
                    "%s is a date, and %s is a number. Compare it with a whole date in quotes, such as '2026-01-01'.";
            report(operation, message, read, other);
        }
    }

    private static boolean startsWithYear(Expr expr) {
        if (expr instanceof Operation minus && minus.is("-")) {
            return startsWithYear(minus.first());
        }
        return expr instanceof Expr.Numeral numeral
                && numeral.whole()
                && numeral.digits().length() == "2026".length();
    }

    private void textAndNumber(Operation operation, Expr one, Expr other) {
        ColumnType type = inquiry.type(one);
        if (type == ColumnType.TEXT && inquiry.type(other).numeric()) {
            requireConversion(operation, one, other);
        } else if (type.numeric() && inquiry.type(other) == ColumnType.TEXT) {
            requireConversion(operation, other, one);
        }
    }

    private void requireConversion(Operation operation, Expr text, Expr number) {
        if (!converts(operation, text, number)) {
            String message = "%s is text, and %s is a number. Compare the columns that are meant or, if the text holds"
                    + " numbers, CAST it and leave out its other values.";
            report(operation, message, text, number);
        }
    }

    private void report(Operation operation, String message, Expr subject, Expr number) {
        inquiry.doubt(
                ViolationCode.TYPE_MISMATCH,
                operation.at(),
                () -> message.formatted(inquiry.show(subject), inquiry.show(number)));
    }

    /** Whether the engine makes one side the other's type, to the effect that the author expects. */
    private boolean converts(Operation operation, Expr text, Expr number) {
        boolean ordering = Comparisons.orders(operation);
        boolean loose = inquiry.engine.has(Trait.LOOSE_TYPES);
        Object constant = inquiry.constant(text);
        if (constant != null) {
            return Numbers.parse(constant) != null && (!loose || hasAffinity(number));
        }
        ColumnRef column = text.column();
        if (column == null) {
            return false;
        }
        ColumnRef other = number.column();
        if (other != null && inquiry.keys.sameEntity(column, other)) {
            return true;
        }
        if (!loose || !holdsNumbers(column)) {
            return false;
        }
        List<String> allowed = inquiry.column(column).allowed();
        inquiry.budget.spend(allowed.size());
        if (hasAffinity(number)) {
            // Text that is no number stays text, which is greater than every number.
            return !ordering || allowed.stream().allMatch(value -> Numbers.parse(value) != null);
        }
        Object bound = inquiry.constant(number);
        return (ordering && isLeftToTheData(operation, column, bound)) || comparesAlikeAsText(allowed, bound, ordering);
    }

    /** {@link TextBounds} takes these to the answerer, which looks for a row that the comparison misplaces. */
    private boolean isLeftToTheData(Operation operation, ColumnRef column, @Nullable Object bound) {
        boolean direct = operation.operands().stream().noneMatch(Expr.Subquery.class::isInstance);
        return direct && bound != null && TextBounds.isMixed(inquiry.column(column));
    }

    /** In SQLite, only a column or a cast converts what it is compared with. */
    private static boolean hasAffinity(Expr expr) {
        return expr instanceof Expr.Read || (expr instanceof Operation cast && cast.form() == Expr.Form.CAST);
    }

    private boolean holdsNumbers(ColumnRef column) {
        return inquiry.column(column).allowed().stream().anyMatch(value -> Numbers.parse(value) != null)
                || inquiry.keys.entities(column).stream()
                        .anyMatch(key -> inquiry.column(key).type().numeric());
    }

    /** A text column makes text of the number, and then '9' > '10', 'n/a' > '10' and '010' <> '10'. */
    private static boolean comparesAlikeAsText(List<String> values, @Nullable Object bound, boolean ordering) {
        BigDecimal limit = Numbers.parse(bound);
        if (limit == null || values.isEmpty()) {
            return !ordering;
        }
        for (String value : values) {
            BigDecimal number = Numbers.parse(value);
            int asText = Integer.signum(value.compareTo(String.valueOf(bound)));
            boolean alike = number != null && number.compareTo(limit) == asText;
            boolean matters = ordering || (number != null && number.compareTo(limit) == 0);
            if (matters && !alike) {
                return false;
            }
        }
        return true;
    }
}
