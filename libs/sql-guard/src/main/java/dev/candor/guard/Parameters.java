package dev.candor.guard;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Place;
import dev.candor.message.ViolationCode;
import java.util.BitSet;
import java.util.List;

/** Checks that a draft's placeholders and its values match one for one. */
final class Parameters {
    private Parameters() {}

    static List<Finding> check(List<Expr> placeholders, List<Object> values) {
        var used = new BitSet();
        for (Expr placeholder : placeholders) {
            if (placeholder instanceof Expr.Claim named) {
                return mistake(
                        "No value is given for :" + named.name() + ". A draft's parameters are $1, $2 and so on.",
                        named.at());
            }
            int number = ((Expr.Parameter) placeholder).number();
            if (number < 1 || number > values.size()) {
                return mistake("No value is given for $" + number + ".", placeholder.at());
            }
            used.set(number - 1);
        }
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            if (!used.get(i)) {
                return mistake("A value is given for $" + (i + 1) + ", which the SQL does not use.", Place.NOWHERE);
            }
            if (!(value instanceof String || value instanceof Number || value instanceof Boolean)) {
                return mistake("The value of $" + (i + 1) + " must be a string, a number or a boolean.", Place.NOWHERE);
            }
        }
        return List.of();
    }

    private static List<Finding> mistake(String message, Place at) {
        return List.of(new Finding(ViolationCode.SYNTAX, message, at));
    }
}
