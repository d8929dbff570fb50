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
                        comparisons(operation).forEach(comparison -> add(comparison, params, tests));
                    }
                });
            }
        }
        return tests;
    }

    /** A subject, and all that it is tested for equality with. */
    record Comparison(Expr subject, List<Expr> others) {
        List<Value> values(List<Object> params) {
            List<Value> values = new ArrayList<>();
            for (Expr other : others) {
                Object value = constant(other, params);
                if (value != null) {
                    values.add(new Value(value, other.at()));
                }
            }
            return values;
        }
    }

    static List<Comparison> comparisons(Operation operation) {
        List<Expr> operands = operation.operands();
        if (operation.form() == Form.CASE_OF) {
            List<Expr> whens = IntStream.iterate(1, i -> i + 1 < operands.size(), i -> i + 2)
                    .mapToObj(operands::get)
                    .toList();
            return List.of(new Comparison(operation.first(), whens));
        }
        if (operation.form() != Form.INFIX || !OPERATORS.contains(operation.operator())) {
            return List.of();
        }
        if (operation.first() instanceof Operation row && row.form() == Form.ROW) {
            return byPosition(
                    row, operation.operator().endsWith("IN") ? members(operation.last()) : List.of(operation.last()));
        }
        // Ruling out blanks is a precaution, and does no harm where there are none.
        boolean excludes = operation.is("<>") || operation.is("NOT IN");
        List<Expr> others = members(operation.last()).stream()
                .filter(other -> !(excludes
                        && other instanceof Expr.Text text
                        && text.value().isEmpty()))
                .toList();
        return List.of(
                new Comparison(operation.first(), others),
                new Comparison(operation.last(), List.of(operation.first())));
    }

    private static List<Comparison> byPosition(Operation subjects, List<Expr> rows) {
        List<List<Expr>> cells = rows.stream()
                .map(ValueTest::members)
                .filter(row -> row.size() == subjects.operands().size())
                .toList();
        return IntStream.range(0, subjects.operands().size())
                .mapToObj(i -> new Comparison(
                        subjects.operands().get(i),
                        cells.stream().map(row -> row.get(i)).toList()))
                .toList();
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

    private static void add(Comparison comparison, List<Object> params, List<ValueTest> tests) {
        if (comparison.subject() instanceof Expr.Read read && read.field().column() != null) {
            List<Value> values = comparison.values(params);
            if (!values.isEmpty()) {
                tests.add(new ValueTest(read, read.field().column(), values));
            }
        }
    }

    /** Whether this is a cast that leaves any text as it is. */
    static boolean keepsText(Operation cast) {
        return cast.form() == Form.CAST
                && (cast.operator().equals("TEXT") || cast.operator().equals("VARCHAR"));
    }

    /** The string or number that a literal or a parameter stands for. */
    public static @Nullable Object constant(Expr expr, List<Object> params) {
        if (expr instanceof Expr.Text text) {
            return text.value();
        } else if (expr instanceof Operation cast && keepsText(cast)) {
            return constant(cast.first(), params) instanceof String text ? text : null;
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
