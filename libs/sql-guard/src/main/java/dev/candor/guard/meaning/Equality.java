package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Two values that a condition holds to be equal. */
record Equality(Expr left, Expr right) {
    private static final Set<String> OPERATORS = Set.of("=", "IS", "IS NOT DISTINCT FROM");

    static List<Equality> impliedBy(Expr condition) {
        if (!(condition instanceof Operation operation) || operation.form() != Expr.Form.INFIX) {
            return List.of();
        }
        if (operation.is("AND")) {
            return operation.operands().stream()
                    .flatMap(operand -> impliedBy(operand).stream())
                    .toList();
        }
        if (operation.is("OR")) {
            return common(operation.operands());
        }
        if (operation.is("IN")
                && operation.last() instanceof Operation list
                && list.operands().size() == 1) {
            return List.of(new Equality(operation.first(), list.first()));
        }
        return OPERATORS.contains(operation.operator()) ? pairs(operation.first(), operation.last()) : List.of();
    }

    private static List<Equality> pairs(Expr left, Expr right) {
        if (right instanceof Operation any
                && any.form() == Expr.Form.PREFIX
                && any.operator().equals("ANY")) {
            return List.of();
        }
        if (left instanceof Operation one
                && one.form() == Expr.Form.ROW
                && right instanceof Operation other
                && other.form() == Expr.Form.ROW) {
            List<Expr> lefts = one.operands();
            List<Expr> rights = other.operands();
            return IntStream.range(0, Math.min(lefts.size(), rights.size()))
                    .mapToObj(i -> new Equality(lefts.get(i), rights.get(i)))
                    .toList();
        }
        return List.of(new Equality(left, right));
    }

    /** Those that every side of an OR has, whichever way round. */
    private static List<Equality> common(List<Expr> alternatives) {
        List<Equality> shared = new ArrayList<>(orBothNull(alternatives.get(0)));
        for (Expr alternative : alternatives.subList(1, alternatives.size())) {
            Set<Equality> own = new HashSet<>(orBothNull(alternative));
            shared.removeIf(equality -> !own.contains(equality) && !own.contains(equality.mirrored()));
        }
        return shared;
    }

    private Equality mirrored() {
        return new Equality(/* left= */ right, /* right= */ left);
    }

    /** {@code a = b OR (a IS NULL AND b IS NULL)} is IS NOT DISTINCT FROM, spelled out. */
    private static List<Equality> orBothNull(Expr alternative) {
        List<Expr> tests = alternative.conjuncts();
        if (tests.size() == 2
                && tests.get(0) instanceof Operation one
                && one.operator().equals("IS NULL")
                && tests.get(1) instanceof Operation other
                && other.operator().equals("IS NULL")) {
            return List.of(new Equality(one.first(), other.first()));
        }
        return impliedBy(alternative);
    }
}
