package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A contract's column compared with literals or parameters, by {@code =}, {@code <>}, IN or NOT IN. */
public record ValueTest(Expr.Read read, ColumnRef column, List<Value> values) {
    private static final Set<String> OPERATORS =
            Set.of("=", "<>", "IN", "NOT IN", "IS", "IS NOT", "IS DISTINCT FROM", "IS NOT DISTINCT FROM");
    private static final int LONGEST_NUMBER = 100;

    /** A string or a number. */
    public record Value(Object value, Place at) {}

    public static List<ValueTest> in(List<Block> blocks, List<Object> params) {
        List<ValueTest> tests = new ArrayList<>();
        for (Block block : blocks) {
            for (Expr expr : block.expressions()) {
                expr.walk(part -> {
                    if (part instanceof Operation operation) {
                        collect(operation, params, tests);
                    }
                });
            }
        }
        return tests;
    }

    static void collect(Operation operation, List<Object> params, List<ValueTest> tests) {
        List<Expr> operands = operation.operands();
        if (operation.form() == Form.INFIX && OPERATORS.contains(operation.operator())) {
            add(operation.first(), members(operation.last()), params, tests);
            add(operation.last(), List.of(operation.first()), params, tests);
        } else if (operation.form() == Form.CASE_OF) {
            List<Expr> whens = IntStream.iterate(1, i -> i + 1 < operands.size(), i -> i + 2)
                    .mapToObj(operands::get)
                    .toList();
            add(operation.first(), whens, params, tests);
        }
    }

    /** The items of {@code (a, b)} or {@code ANY (ARRAY[a, b])}. */
    static List<Expr> members(Expr expr) {
        if (expr instanceof Operation list) {
            if (list.form() == Form.ROW || list.form() == Form.ARRAY) {
                return list.operands();
            }
            if (list.form() == Form.PREFIX
                    && list.first() instanceof Operation row
                    && row.form() == Form.ROW
                    && row.operands().size() == 1) {
                return row.first() instanceof Operation array ? members(array) : List.of();
            }
        }
        return List.of(expr);
    }

    private static void add(Expr subject, List<Expr> others, List<Object> params, List<ValueTest> tests) {
        if (!(subject instanceof Expr.Read read) || read.field().column() == null) {
            return;
        }
        List<Value> values = new ArrayList<>();
        for (Expr other : others) {
            Object value = constant(other, params);
            if (value != null) {
                values.add(new Value(value, other.at()));
            }
        }
        if (!values.isEmpty()) {
            tests.add(new ValueTest(read, read.field().column(), values));
        }
    }

    /** The string or number that a literal or a parameter stands for. */
    public static @Nullable Object constant(Expr expr, List<Object> params) {
        if (expr instanceof Expr.Text text) {
            return text.value();
        } else if (expr instanceof Expr.Numeral numeral) {
            boolean plain = numeral.digits().length() <= LONGEST_NUMBER
                    && !numeral.digits().toLowerCase(Locale.ROOT).contains("e");
            return plain ? new BigDecimal(numeral.digits()) : null;
        } else if (expr instanceof Expr.Parameter parameter) {
            Object value = params.get(parameter.number() - 1);
            return value instanceof Boolean ? null : value;
        }
        return null;
    }
}
