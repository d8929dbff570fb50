package dev.candor.guard.print;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import java.util.Set;

/** Leaves brackets out only where every engine agrees on the precedence. */
final class Brackets {
    private enum Rank {
        OR,
        AND,
        NOT,
        COMPARISON,
        SUM,
        PRODUCT,
        /** Engines rank these differently. */
        DISPUTED,
        ATOM
    }

    private static final Set<String> COMPARISONS = Set.of("=", "<>", "<", "<=", ">", ">=");

    private Brackets() {}

    static boolean needed(Operation parent, Expr operand, boolean first) {
        Rank inner = rank(operand);
        if (inner == Rank.ATOM) {
            return false;
        }
        Rank outer = parent.form() == Form.PREFIX ? Rank.DISPUTED : rank(parent);
        if (inner == Rank.DISPUTED && operand instanceof Operation disputed) {
            boolean concatenation = disputed.is("||");
            boolean aboveComparisons = concatenation || disputed.form() == Form.COLLATE || isNegativeNumber(disputed);
            return !(aboveComparisons && outer.compareTo(Rank.COMPARISON) <= 0)
                    && !(concatenation && first && parent.is("||"));
        }
        return inner.compareTo(outer) < 0 || (inner == outer && !(first && inner != Rank.COMPARISON));
    }

    static boolean isAtom(Expr expr) {
        return rank(expr) == Rank.ATOM;
    }

    private static boolean isNegativeNumber(Operation operation) {
        return operation.form() == Form.PREFIX
                && operation.operator().equals("-")
                && operation.first() instanceof Expr.Numeral;
    }

    private static Rank rank(Expr expr) {
        if (!(expr instanceof Operation operation)) {
            return Rank.ATOM;
        }
        return switch (operation.form()) {
            case PREFIX -> prefix(operation.operator());
            case INFIX -> infix(operation.operator());
            case POSTFIX -> Rank.COMPARISON;
            case COLLATE -> Rank.DISPUTED;
            default -> Rank.ATOM;
        };
    }

    private static Rank prefix(String operator) {
        return switch (operator) {
            case "NOT" -> Rank.NOT;
            case "+", "-", "~" -> Rank.DISPUTED;
            default -> Rank.ATOM;
        };
    }

    private static Rank infix(String operator) {
        return switch (operator) {
            case "OR" -> Rank.OR;
            case "AND" -> Rank.AND;
            case "+", "-" -> Rank.SUM;
            case "*", "/", "%" -> Rank.PRODUCT;
            case "AT TIME ZONE" -> Rank.DISPUTED;
            default ->
                COMPARISONS.contains(operator) || Character.isLetter(operator.charAt(0))
                        ? Rank.COMPARISON
                        : Rank.DISPUTED;
        };
    }
}
