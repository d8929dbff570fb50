package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Relation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes what an expression computes from the contract's columns, so that two ways to say the same thing come out
 * alike. Rounding, casts, guards against NULL and zero, and the order of factors and summands are all left out.
 */
final class Formulas {
    private static final Set<String> TRANSPARENT = Set.of("round", "coalesce", "ifnull", "nullif");

    private final Inquiry inquiry;

    Formulas(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    /**
     * The formula of an expression.
     *
     * @param counted what {@code COUNT(*)} counts where the expression stands
     */
    String of(Expr expr, Supplier<String> counted) {
        String formula = formula(expr, counted);
        inquiry.budget.spend(1 + formula.length() / 10);
        return formula;
    }

    private String formula(Expr expr, Supplier<String> counted) {
        if (expr instanceof Expr.Read read) {
            return read.field().column() != null ? read.field().column().toString() : through(inquiry.origins(read));
        } else if (expr instanceof Expr.Subquery subquery) {
            return through(inquiry.origins(subquery.query(), 0));
        } else if (expr instanceof Expr.Call call) {
            return call(call, counted);
        } else if (expr instanceof Operation operation) {
            return operation(operation, counted);
        }
        BigDecimal number = expr instanceof Expr.Numeral numeral ? Numbers.parse(numeral.digits()) : null;
        if (number != null) {
            return number.stripTrailingZeros().toString();
        }
        return expr instanceof Expr.Constant constant ? constant.keyword() : "?";
    }

    private String through(List<Inquiry.Origin> origins) {
        return either(origins.stream().map(origin -> of(origin.expr(), () -> counted(origin.rows()))));
    }

    /** Alternatives that add nothing to a sum are left out. */
    private static String either(Stream<String> alternatives) {
        return alternatives
                .filter(one -> !one.equals("0") && !one.equals("NULL"))
                .distinct()
                .sorted()
                .collect(Collectors.joining("|"));
    }

    /** The rows of the relation that fixes all the others. */
    String counted(Rows rows) {
        for (Relation relation : rows.relations) {
            if (rows.given(List.of(), List.of(relation)).unfixed().isEmpty()) {
                if (relation.table() != null) {
                    return counted(relation.table());
                }
                return relation.query() == null
                        ? "?"
                        : either(inquiry.branches(relation.query()).stream().map(this::yielded));
            }
        }
        return "?";
    }

    private String yielded(Rows rows) {
        if (!rows.select.distinct() && rows.select.groupBy().isEmpty()) {
            return counted(rows);
        }
        List<Expr> keys = rows.select.distinct() ? rows.select.values() : rows.block.groupKeys();
        return entity(keys.get(keys.size() - 1), () -> counted(rows));
    }

    String counted(Table table) {
        List<String> key = table.primaryKey();
        return key.size() == 1
                ? inquiry.keys.root(new ColumnRef(table.name(), key.get(0))).toString()
                : table.name();
    }

    private String entity(Expr expr, Supplier<String> counted) {
        if (expr instanceof Operation choice && choice.isChoice()) {
            return either(choice.outcomes().stream().map(outcome -> entity(outcome, counted)));
        }
        ColumnRef column = expr.column();
        return column == null ? of(expr, counted) : inquiry.keys.root(column).toString();
    }

    private String call(Expr.Call call, Supplier<String> counted) {
        List<Expr> arguments = call.arguments();
        if (call.name().equals("count")) {
            return "count("
                    + (call.distinct() && !arguments.isEmpty() ? entity(arguments.get(0), counted) : counted.get())
                    + ")";
        }
        List<String> parts =
                arguments.stream().map(argument -> of(argument, counted)).toList();
        if (!parts.isEmpty() && TRANSPARENT.contains(call.name())) {
            return parts.get(0);
        }
        String inner = String.join(", ", parts);
        if (!call.name().equals("sum") && !call.name().equals("total")) {
            return call.name() + (call.distinct() ? "(distinct " : "(") + inner + ")";
        }
        if (inner.equals("1")) {
            return "count(" + counted.get() + ")";
        }
        if (call.distinct()) {
            return "sum(distinct " + inner + ")";
        }
        boolean subtotals = inner.startsWith("sum(") || inner.startsWith("count(");
        return subtotals ? inner : "sum(" + inner + ")";
    }

    private String operation(Operation operation, Supplier<String> counted) {
        if (operation.form() == Expr.Form.CAST || operation.form() == Expr.Form.TRY_CAST) {
            return of(operation.first(), counted);
        }
        if (operation.isChoice()) {
            return either(operation.outcomes().stream().map(outcome -> of(outcome, counted)));
        }
        return combine(
                operation.operator(),
                operation.operands().stream()
                        .map(operand -> of(operand, counted))
                        .toList());
    }

    static String combine(String operator, List<String> operands) {
        List<String> parts = new ArrayList<>(operands);
        if (operator.equals("*") || operator.equals("+")) {
            parts.sort(null);
        }
        if (operator.equals("*") && parts.remove("1")) {
            return parts.get(0);
        }
        return "(" + String.join(" " + operator + " ", parts) + ")";
    }
}
