package dev.candor.guard.resolve;

import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Sort;
import dev.candor.guard.tree.Window;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves the names and functions in an expression. */
final class ExprResolver {
    /** An alias or a named window is printed in full at each use, so each node of it counts for many steps. */
    static final int COST_OF_COPY = 20;

    private static final int TALLEST = 400;
    private static final Set<String> COMPARISONS = Set.of(
            "=",
            "<>",
            "<",
            "<=",
            ">",
            ">=",
            "IS",
            "IS NOT",
            "IN",
            "NOT IN",
            "BETWEEN",
            "NOT BETWEEN",
            "LIKE",
            "NOT LIKE",
            "GLOB",
            "NOT GLOB");

    final Lookup lookup;

    private final Resolution resolution;
    private final IdentityHashMap<Expr, Integer> costs = new IdentityHashMap<>();
    private int height;

    ExprResolver(Resolution resolution) {
        this.resolution = resolution;
        this.lookup = new Lookup(resolution);
    }

    @Nullable
    Expr optional(@Nullable Expr expr, Scope scope) {
        return expr == null ? null : resolve(expr, scope);
    }

    List<Expr> list(List<Expr> exprs, Scope scope) {
        List<Expr> resolved = new ArrayList<>(exprs.size());
        for (Expr expr : exprs) {
            resolved.add(resolve(expr, scope));
        }
        return resolved;
    }

    Expr resolve(Expr expr, Scope scope) {
        if (++height > TALLEST) {
            throw Halt.tooComplex("An expression chains more than " + TALLEST + " operators.", expr.at());
        }
        resolution.budget().spend(1);
        Expr resolved = dispatch(expr, scope);
        height--;
        return resolved;
    }

    private Expr dispatch(Expr expr, Scope scope) {
        if (expr instanceof Expr.Name name) {
            return lookup.resolve(name, scope);
        } else if (expr instanceof Operation operation) {
            return operation(operation, scope);
        } else if (expr instanceof Expr.Call call) {
            return call(call, scope);
        } else if (expr instanceof Expr.Subquery subquery) {
            return subquery(subquery, scope);
        } else if (expr instanceof Expr.Parameter || expr instanceof Expr.Claim) {
            resolution.notePlaceholder(expr);
        } else if (expr instanceof Expr.Star) {
            throw Halt.unsupported(
                    "A star stands alone in a select list, or in COUNT(*). Name the columns, or count a key.",
                    expr.at());
        } else if (expr instanceof Expr.Word word && word.text().equals("ALL")) {
            throw Halt.syntax("This database has no BY ALL. List the columns.", expr.at());
        }
        return expr;
    }

    private Expr subquery(Expr.Subquery draft, Scope scope) {
        int before = resolution.budget().spent();
        var subquery = new Expr.Subquery(
                resolution.queries.nested(draft.query(), scope).query(), draft.at());
        costs.put(subquery, resolution.budget().spent() - before);
        return subquery;
    }

    private Expr operation(Operation operation, Scope scope) {
        if (operation.form() == Form.GROUPING) {
            throw Halt.syntax(operation.operator() + " belongs in GROUP BY.", operation.at());
        }
        if (operation.form() != Form.INFIX || !COMPARISONS.contains(operation.operator())) {
            return operation.with(list(operation.operands(), scope));
        }
        // The side that cannot be a string goes first, since it decides how the others are read.
        List<Expr> operands = new ArrayList<>(operation.operands());
        int anchor = operands.size() == 2 && mayBeString(operands.get(0), scope) ? 1 : 0;
        Expr subject = resolve(operands.get(anchor), scope);
        for (int i = 0; i < operands.size(); i++) {
            operands.set(i, i == anchor ? subject : comparedWith(subject, operands.get(i), scope));
        }
        return operation.with(operands);
    }

    private Expr comparedWith(Expr subject, Expr other, Scope scope) {
        if (other instanceof Operation row && row.form() == Form.ROW) {
            return row.with(row.operands().stream()
                    .map(item -> comparedWith(subject, item, scope))
                    .toList());
        } else if (other instanceof Expr.Claim claim) {
            return resolve(
                    new Expr.Claim(
                            claim.name(), Typing.of(subject, resolution.catalog).type(), claim.at()),
                    scope);
        } else if (other instanceof Expr.Name name && isColumn(subject) && mayBeString(name, scope)) {
            return new Expr.Text(name.last().text(), name.at());
        }
        return resolve(other, scope);
    }

    /** A name that was reported counts as one, so that it raises no second violation. */
    private static boolean isColumn(Expr subject) {
        return subject instanceof Expr.Read || subject.equals(Lookup.REPORTED);
    }

    private boolean mayBeString(Expr expr, Scope scope) {
        return resolution.engine.has(Trait.QUOTED_NAMES_AS_STRINGS)
                && expr instanceof Expr.Name name
                && name.qualifier().isEmpty()
                && name.last().doubleQuoted()
                && lookup.find(name, scope) == null;
    }

    Expr.Call call(Expr.Call call, Scope around) {
        if (resolution.engine.function(call.name()) == null) {
            resolution.report(() -> Mistakes.forbiddenFunction(call, resolution.engine));
        }
        Scope scope = call.aggregates() ? around.preferringAliases(null) : around;
        return new Expr.Call(
                call.name(),
                call.kind(),
                call.distinct(),
                countsRows(call) ? List.of(new Expr.Word("*", call.at())) : list(call.arguments(), scope),
                sorts(call.order(), scope),
                call.withinGroup(),
                optional(call.filter(), scope),
                call.over() == null ? null : window(call.over(), scope),
                call.at());
    }

    private static boolean countsRows(Expr.Call call) {
        return call.name().equals("count")
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Expr.Star star
                && star.qualifier().isEmpty()
                && star.excluded().isEmpty();
    }

    /** A named window is written out at each use. */
    Window window(Window written, Scope scope) {
        List<Expr> partition = list(written.partition(), scope);
        List<Sort> order = sorts(written.order(), scope);
        List<Expr> frame = list(written.frame(), scope);
        Identifier name = written.base();
        if (name == null) {
            return new Window(null, partition, order, frame);
        }
        Window base = scope.windows().get(name);
        if (base == null) {
            throw Halt.syntax("No earlier WINDOW is named " + name.text() + ".", name.at());
        }
        if ((!order.isEmpty() && !base.order().isEmpty())
                || (!base.frame().isEmpty() && !(order.isEmpty() && frame.isEmpty()))) {
            throw Halt.syntax("A window cannot replace the order or frame of " + name.text() + ".", name.at());
        }
        base.partition().forEach(this::chargeForCopy);
        base.order().forEach(sort -> chargeForCopy(sort.key()));
        return new Window(
                null, base.partition(), order.isEmpty() ? base.order() : order, frame.isEmpty() ? base.frame() : frame);
    }

    void chargeForCopy(Expr copied) {
        copied.walk(part -> resolution.budget().spend(costs.getOrDefault(part, COST_OF_COPY)));
    }

    private List<Sort> sorts(List<Sort> sorts, Scope scope) {
        return sorts.isEmpty()
                ? sorts
                : sorts.stream()
                        .map(sort -> sort.by(resolve(sort.key(), scope)))
                        .toList();
    }
}
