package dev.candor.metrics.definition;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Dialect;
import dev.candor.guard.Fragment;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The {@code expr} of a metric that has a table, and what may be assumed about its values. */
public final class Aggregate {
    private static final Set<String> SUMS = Set.of("sum", "total", "count", "count_if", "countif", "count_star");
    private static final Set<String> KEEP_ZERO = Set.of("round", "abs", "floor", "ceil", "ceiling", "trunc");

    private final Fragment.Valid fragment;

    private Aggregate(Fragment.Valid fragment) {
        this.fragment = fragment;
    }

    static Aggregate of(Fragment.Valid written, Dialect dialect) {
        if (!written.aggregate()
                || !written.bareColumns().isEmpty()
                || written.tree().contains(Expr::isWindowed)) {
            throw new BadDefinition(
                    "expr", "`expr` must aggregate each column that it reads, as SUM and COUNT do, with no OVER.");
        }
        if (!written.type().numeric() && written.type() != ColumnType.OTHER) {
            throw new BadDefinition("expr", "A metric is a number, and `expr` is " + Words.of(written.type()) + ".");
        }
        return new Aggregate(written.with(divideSafely(written.tree(), dialect)));
    }

    /** SQL with each column as {@code naming} writes it. */
    public String print(Function<ColumnRef, String> naming) {
        return fragment.print(naming);
    }

    /** Whether its value over several days is the sum of its values on each. */
    public boolean additive() {
        return fragment.tree() instanceof Expr.Call call && SUMS.contains(call.name()) && !call.distinct();
    }

    public boolean counts() {
        return fragment.tree() instanceof Expr.Call call && call.name().startsWith("count");
    }

    /** Whether no rows amount to zero, as for a sum or a count, where an average has no value. */
    public boolean zeroOverNothing() {
        return zeroOverNothing(fragment.tree());
    }

    boolean whole() {
        return fragment.type() == ColumnType.INTEGER;
    }

    Fragment.Valid fragment() {
        return fragment;
    }

    /** For each plain SUM, the columns whose amounts it adds. A CASE is passed over, since it may only be counting. */
    List<List<ColumnRef>> summedColumns() {
        List<List<ColumnRef>> sums = new ArrayList<>();
        fragment.tree().walk(part -> {
            if (part instanceof Expr.Call call && call.name().equals("sum") && !call.distinct()) {
                call.arguments().stream()
                        .filter(argument -> !argument.contains(Aggregate::isChoice))
                        .forEach(argument -> sums.add(numbersIn(argument)));
            }
        });
        return sums;
    }

    private static boolean isChoice(Expr expr) {
        return expr instanceof Expr.Operation operation && operation.isChoice();
    }

    private static List<ColumnRef> numbersIn(Expr expr) {
        return expr.reads().stream()
                .filter(read -> read.field().facts().type().numeric())
                .map(read -> requireNonNull(read.field().column()))
                .toList();
    }

    private static boolean zeroOverNothing(Expr expr) {
        if (expr instanceof Expr.Call call) {
            if (call.name().equals("coalesce") || call.name().equals("ifnull")) {
                return zeroOverNothing(call.arguments().get(call.arguments().size() - 1));
            }
            return SUMS.contains(call.name())
                    || (KEEP_ZERO.contains(call.name())
                            && zeroOverNothing(call.arguments().get(0)));
        }
        if (expr instanceof Expr.Operation operation) {
            return zeroOverNothing(operation);
        }
        return expr instanceof Expr.Numeral numeral && numeral.digits().matches("[0.]+");
    }

    private static boolean zeroOverNothing(Expr.Operation operation) {
        List<Expr> varying = operation.operands().stream()
                .filter(operand -> operand.contains(Expr::isAggregate))
                .toList();
        if (operation.is("*")) {
            return !varying.isEmpty() && varying.stream().allMatch(Aggregate::zeroOverNothing);
        }
        if (operation.is("/")) {
            return !operation.last().contains(Expr::isAggregate) && zeroOverNothing(operation.first());
        }
        boolean linear = operation.form() == Expr.Form.CAST || Set.of("+", "-").contains(operation.operator());
        return linear && operation.operands().stream().allMatch(Aggregate::zeroOverNothing);
    }

    /** Makes each division keep its fraction, and give no value for a divisor of zero. */
    private static Expr divideSafely(Expr expr, Dialect dialect) {
        UnaryOperator<List<Expr>> each =
                parts -> parts.stream().map(part -> divideSafely(part, dialect)).toList();
        if (expr instanceof Expr.Call call) {
            return new Expr.Call(
                    call.name(),
                    call.kind(),
                    call.distinct(),
                    each.apply(call.arguments()),
                    call.order(),
                    call.withinGroup(),
                    call.filter(),
                    call.over(),
                    call.at());
        }
        if (!(expr instanceof Expr.Operation written)) {
            return expr;
        }
        Expr.Operation operation = written.with(each.apply(written.operands()));
        if (!operation.is("/")) {
            return operation;
        }
        // Where it is not needed, widening a sum could overflow.
        Expr dividend = Engine.of(dialect).has(Trait.INTEGER_DIVISION)
                ? Expr.Operation.infix(operation.first(), "*", new Expr.Numeral("1.0", expr.at()))
                : operation.first();
        Expr divisor =
                Expr.Call.scalar("nullif", List.of(operation.last(), new Expr.Numeral("0", expr.at())), expr.at());
        return operation.with(List.of(dividend, divisor));
    }
}
