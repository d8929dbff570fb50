package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** All the values that a column can have by its {@code allowed} list, or that a simple function of it can. */
record Domain(ColumnRef column, List<String> values) {
    /** Nothing where the values are not known. */
    static @Nullable Domain of(Expr expr, Inquiry inquiry) {
        if (expr instanceof Expr.Read read && read.field().column() != null) {
            return of(read.field().column(), inquiry);
        }
        if (expr instanceof Operation cast && Operands.keepsText(cast)) {
            return ofText(cast.first(), inquiry);
        }
        if (expr instanceof Expr.Call call && !call.arguments().isEmpty()) {
            Domain first = ofText(call.arguments().get(0), inquiry);
            return first == null ? null : first.through(call, inquiry);
        }
        return null;
    }

    /** Dates and truth values have several spellings each. */
    private static @Nullable Domain of(ColumnRef column, Inquiry inquiry) {
        ColumnType type = inquiry.column(column).type();
        List<String> allowed = inquiry.column(column).allowed();
        return allowed.isEmpty() || type.temporal() || type == ColumnType.BOOLEAN ? null : new Domain(column, allowed);
    }

    private static @Nullable Domain ofText(Expr expr, Inquiry inquiry) {
        Domain domain = of(expr, inquiry);
        return domain == null || inquiry.column(domain.column).type().numeric() ? null : domain;
    }

    private @Nullable Domain through(Expr.Call call, Inquiry inquiry) {
        inquiry.budget.spend(values.size());
        List<Expr> arguments = call.arguments();
        return switch (call.name()) {
            case "lower" -> cased(value -> value.toLowerCase(Locale.ROOT));
            case "upper" -> cased(value -> value.toUpperCase(Locale.ROOT));
            case "trim" -> arguments.size() == 1 ? mapped(value -> StringUtils.strip(value, " ")) : null;
            case "coalesce", "ifnull" ->
                arguments.size() == 2 && inquiry.constant(arguments.get(1)) instanceof String fallback
                        ? new Domain(
                                column,
                                Stream.concat(values.stream(), Stream.of(fallback))
                                        .toList())
                        : null;
            default -> null;
        };
    }

    /** Beyond ASCII, the case of a letter depends on the engine and its locale. */
    private @Nullable Domain cased(UnaryOperator<String> change) {
        return values.stream().allMatch(StringUtils::isAsciiPrintable) ? mapped(change) : null;
    }

    private Domain mapped(UnaryOperator<String> change) {
        return new Domain(column, values.stream().map(change).distinct().toList());
    }
}
