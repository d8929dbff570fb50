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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds comparisons that cannot mean what they say. */
final class Comparisons {
    private static final Set<String> EQUALITY = Set.of("=", "<>", "IN", "NOT IN");
    private static final Set<String> ORDER = Set.of("<", "<=", ">", ">=", "BETWEEN", "NOT BETWEEN");

    private final Inquiry inquiry;

    Comparisons(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    static boolean compares(Operation operation) {
        return operation.form() == Expr.Form.INFIX
                && (EQUALITY.contains(operation.operator()) || ORDER.contains(operation.operator()));
    }

    void check(Operation operation) {
        if (!compares(operation)) {
            return;
        }
        Expr subject = operation.first();
        for (Expr operand : operation.operands().subList(1, operation.operands().size())) {
            for (Expr other : subject instanceof Operation row && row.form() == Expr.Form.ROW
                    ? List.<Expr>of()
                    : ValueTest.members(operand)) {
                pointless(operation, subject, other);
                mismatch(operation, selected(subject), selected(other));
                unquotedDate(operation, subject, other);
            }
        }
    }

    /** A subquery is compared as its one column is. */
    private static Expr selected(Expr expr) {
        return expr instanceof Expr.Subquery subquery && subquery.query().body() instanceof Query.Select select
                ? select.items().get(0).expr()
                : expr;
    }

    private void pointless(Operation operation, Expr subject, Expr other) {
        if (subject instanceof Expr.Read
                && subject.equals(other)
                && !operation.operator().endsWith("BETWEEN")) {
            inquiry.doubt(
                    ViolationCode.CONTRADICTION,
                    operation.at(),
                    () -> inquiry.show(subject)
                            + " is compared with itself. Qualify each side with the alias of its own table.");
        }
        if (other instanceof Expr.Constant constant && constant.keyword().equals("NULL") && !operation.is("IN")) {
            ViolationCode code = operation.is("NOT IN") ? ViolationCode.NULLABLE_NOT_IN : ViolationCode.CONTRADICTION;
            inquiry.doubt(
                    code,
                    operation.at(),
                    () -> inquiry.show(operation) + " is never true. Write IS NULL or IS NOT NULL.");
        }
    }

    /** A year, or a date without its quotes, is a number. A column named for a year may hold just that. */
    private void unquotedDate(Operation operation, Expr subject, Expr other) {
        if (subject instanceof Expr.Read read
                && read.field().facts().type().temporal()
                && !read.field().name().toLowerCase(Locale.ROOT).contains("year")
                && startsWithYear(other)) {
            inquiry.doubt(
                    ViolationCode.TYPE_MISMATCH,
                    operation.at(),
                    () -> inquiry.show(subject) + " is a date, and " + inquiry.show(other)
                            + " is a number. Compare it with a whole date in quotes, such as '2026-01-01'.");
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

    private void mismatch(Operation operation, Expr one, Expr other) {
        ColumnType first = inquiry.type(one);
        ColumnType second = first.numeric() || first == ColumnType.TEXT ? inquiry.type(other) : ColumnType.OTHER;
        if (!(first == ColumnType.TEXT && second.numeric()) && !(second == ColumnType.TEXT && first.numeric())) {
            return;
        }
        Expr text = first == ColumnType.TEXT ? one : other;
        Expr number = first == ColumnType.TEXT ? other : one;
        if (!converts(text, number, ORDER.contains(operation.operator()))) {
            inquiry.doubt(
                    ViolationCode.TYPE_MISMATCH,
                    operation.at(),
                    () -> inquiry.show(text) + " is text, and " + inquiry.show(number)
                            + " is a number. Compare the columns that are meant or, if the text holds numbers, CAST it.");
        }
    }

    /** Whether the engine makes one side the other's type, to the effect that the author expects. */
    private boolean converts(Expr text, Expr number, boolean ordering) {
        boolean loose = inquiry.engine.has(Trait.LOOSE_TYPES);
        Object constant = inquiry.constant(text);
        if (constant != null) {
            return Numbers.parse(constant) != null && (!loose || hasAffinity(number));
        }
        ColumnRef column = text instanceof Expr.Read read ? read.field().column() : null;
        if (column != null
                && number instanceof Expr.Read read
                && read.field().column() != null
                && inquiry.keys.sameEntity(column, read.field().column())) {
            return true;
        }
        if (!loose || column == null || !holdsNumbers(column)) {
            return false;
        }
        return !ordering || hasAffinity(number) || !misorders(column, inquiry.constant(number));
    }

    /** In SQLite, only a column or a cast converts what it is compared with. */
    private static boolean hasAffinity(Expr expr) {
        return expr instanceof Expr.Read || (expr instanceof Operation cast && cast.form() == Expr.Form.CAST);
    }

    private boolean holdsNumbers(ColumnRef column) {
        List<String> allowed = inquiry.column(column).allowed();
        return allowed.stream().anyMatch(value -> Numbers.parse(value) != null)
                || inquiry.keys.entities(column).stream()
                        .anyMatch(key -> inquiry.column(key).type().numeric());
    }

    /** Whether the column holds only numbers, and one of them falls on the other side of the bound as text, as '9' > '10'. */
    private boolean misorders(ColumnRef column, @Nullable Object bound) {
        BigDecimal limit = Numbers.parse(bound);
        List<String> allowed = inquiry.column(column).allowed();
        inquiry.budget.spend(allowed.size());
        boolean misordered = false;
        for (String value : allowed) {
            BigDecimal number = Numbers.parse(value);
            if (number == null || limit == null) {
                return false;
            }
            misordered |= number.compareTo(limit) != Integer.signum(value.compareTo(String.valueOf(bound)));
        }
        return misordered;
    }
}
