package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The columns whose values an aggregate takes, leaving out those that only decide whether it does. */
final class Measured {
    private static final Set<String> FIRST_ARGUMENT_ONLY = Set.of("nullif", "round", "trunc");

    private Measured() {}

    static List<Expr.Read> in(List<Expr> arguments) {
        List<Expr.Read> values = new ArrayList<>();
        for (Expr argument : arguments) {
            if (argument instanceof Expr.Read read) {
                values.add(read);
            } else {
                values.addAll(in(valuesInside(argument)));
            }
        }
        return values;
    }

    private static List<Expr> valuesInside(Expr expr) {
        if (expr instanceof Expr.Operation operation && !operation.isTest()) {
            return operation.isChoice() ? operation.outcomes() : operation.operands();
        }
        if (!(expr instanceof Expr.Call call) || call.arguments().isEmpty()) {
            return List.of();
        }
        List<Expr> arguments = call.arguments();
        if (call.name().equals("iif") || call.name().equals("if")) {
            return arguments.subList(1, arguments.size());
        }
        return FIRST_ARGUMENT_ONLY.contains(call.name()) ? arguments.subList(0, 1) : arguments;
    }
}
