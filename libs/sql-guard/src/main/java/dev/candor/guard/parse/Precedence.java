package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Operator.Fixity;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a tree from a flat run of operands and operators, by the precedence of the engine that will run it. */
final class Precedence {
    private static final Set<String> QUANTIFIERS = Set.of("ANY", "SOME", "ALL");
    private static final Set<String> ON_SUBQUERY = Set.of("EXISTS", "ARRAY");
    private static final Map<String, String> USUAL_SPELLING =
            Map.of("==", "=", "!=", "<>", "ISNULL", "IS NULL", "NOTNULL", "IS NOT NULL", "NOT NULL", "IS NOT NULL");

    /** Every dialect's file puts OR at 1 and AND at 2. */
    private static final int ABOVE_AND = 3;

    private final List<Term> run;
    private final Place place;
    private int next;
    private int depth;

    private Precedence(List<Term> run, Place place) {
        this.run = run;
        this.place = place;
    }

    static Expr rank(List<Term> run, Engine engine, Place at) {
        if (engine.has(Trait.ERRATIC_ARROW_AND_TILDE)) {
            requireErraticAlone(run);
        }
        var precedence = new Precedence(run, at);
        Expr whole = precedence.expression(0);
        if (precedence.next < run.size()) {
            throw precedence.misplaced();
        }
        return whole;
    }

    /** Nobody means what the engine would do, and to do what they mean would be to mend the draft in silence. */
    private static void requireErraticAlone(List<Term> run) {
        Term.Sign erratic = null;
        boolean others = false;
        for (Term term : run) {
            if (term instanceof Term.Sign sign) {
                boolean loose =
                        sign.is("->") || (sign.is("~") && sign.operator().fixity() == Fixity.PREFIX);
                erratic = loose ? sign : erratic;
                others |= !loose && !sign.is("->>") && !sign.is("::");
            }
        }
        if (erratic != null && others) {
            String message =
                    "This database ranks " + text(erratic) + " unlike others. Put it and its operands in brackets.";
            throw Halt.syntax(message, erratic.at());
        }
    }

    private Expr expression(int weakest) {
        Expr left = operand();
        for (Term.Sign sign = sign(); sign != null && sign.operator().precedence() >= weakest; sign = sign()) {
            if (sign.operator().fixity() == Fixity.PREFIX) {
                throw misplaced();
            }
            next++;
            left = sign.operator().fixity() == Fixity.POSTFIX ? postfix(left, sign) : infix(left, sign);
        }
        return left;
    }

    private Term.@Nullable Sign sign() {
        return next < run.size() && run.get(next) instanceof Term.Sign sign ? sign : null;
    }

    private boolean skip(String operator) {
        Term.Sign sign = sign();
        boolean found = sign != null && sign.is(operator);
        next += found ? 1 : 0;
        return found;
    }

    private Expr operand() {
        Term.Sign sign = sign();
        if (sign == null) {
            return subscripted(unbracketed(value()));
        }
        if (sign.operator().fixity() != Fixity.PREFIX || QUANTIFIERS.contains(text(sign))) {
            throw misplaced();
        }
        next++;
        Limits.checkDepth(++depth, sign.at());
        Expr operand = expression(sign.operator().precedence() + 1);
        depth--;
        if (ON_SUBQUERY.contains(text(sign)) && !(operand instanceof Expr.Subquery)) {
            throw Halt.syntax(text(sign) + " needs a subquery in brackets.", sign.at());
        }
        return new Operation(Form.PREFIX, text(sign), List.of(operand), sign.at());
    }

    private Expr value() {
        if (next < run.size() && run.get(next) instanceof Term.Value value) {
            next++;
            return value.expr();
        }
        throw misplaced();
    }

    private static Expr unbracketed(Expr expr) {
        return expr instanceof Operation row
                        && row.form() == Form.ROW
                        && row.operands().size() == 1
                ? row.first()
                : expr;
    }

    private Expr subscripted(Expr array) {
        Expr result = array;
        while (next < run.size() && sign() == null) {
            if (!(value() instanceof Operation subscript && subscript.form() == Form.SUBSCRIPT)) {
                throw misplaced();
            }
            List<Expr> operands = new ArrayList<>(List.of(result));
            operands.addAll(subscript.operands());
            result = subscript.with(operands);
        }
        return result;
    }

    private static Expr postfix(Expr left, Term.Sign sign) {
        return switch (text(sign)) {
            case "::" -> new Operation(Form.CAST, sign.detail(), List.of(left), left.at());
            case "COLLATE" -> new Operation(Form.COLLATE, sign.detail(), List.of(left), left.at());
            default -> new Operation(Form.POSTFIX, text(sign), List.of(left), left.at());
        };
    }

    private Expr infix(Expr left, Term.Sign sign) {
        String operator = text(sign);
        int tighter = sign.operator().precedence() + 1;
        List<Expr> operands = new ArrayList<>(List.of(left));
        if (operator.equals("AND") || operator.equals("OR")) {
            do {
                operands.add(expression(tighter));
            } while (skip(operator));
        } else if (operator.contains("BETWEEN")) {
            operands.add(expression(ABOVE_AND));
            if (!skip("AND")) {
                throw Halt.syntax("BETWEEN needs its AND.", sign.at());
            }
            operands.add(expression(tighter));
        } else if (operator.equals("IN") || operator.equals("NOT IN")) {
            operands.add(bracketed(sign));
        } else {
            operands.add(right(tighter));
            if ((operator.endsWith("LIKE") || operator.endsWith("SIMILAR TO")) && skip("ESCAPE")) {
                operands.add(expression(tighter));
            }
        }
        if ((operator.equals("IS") || operator.equals("IS NOT")) && isTruthValue(operands.get(1))) {
            String test = operator + " " + ((Expr.Constant) operands.get(1)).keyword();
            return new Operation(Form.POSTFIX, test, List.of(left), left.at());
        }
        return new Operation(Form.INFIX, operator, operands, left.at());
    }

    private static boolean isTruthValue(Expr expr) {
        return expr instanceof Expr.Constant constant && !constant.keyword().startsWith("CURRENT");
    }

    private Expr right(int weakest) {
        Term.Sign sign = sign();
        if (sign == null || !QUANTIFIERS.contains(text(sign))) {
            return expression(weakest);
        }
        next++;
        return new Operation(Form.PREFIX, sign.is("ALL") ? "ALL" : "ANY", List.of(bracketed(sign)), sign.at());
    }

    private Expr bracketed(Term.Sign after) {
        Expr list = sign() == null ? value() : null;
        if (list instanceof Expr.Subquery || (list instanceof Operation row && row.form() == Form.ROW)) {
            return list;
        }
        throw Halt.syntax(text(after) + " needs a list or a subquery in brackets.", after.at());
    }

    private static String text(Term.Sign sign) {
        return USUAL_SPELLING.getOrDefault(
                sign.operator().text(), sign.operator().text());
    }

    private Halt misplaced() {
        Term.Sign sign = sign();
        return sign == null
                ? Halt.syntax("This expression is not complete.", place)
                : Halt.syntax(sign.operator().text() + " is unexpected here.", sign.at());
    }
}
