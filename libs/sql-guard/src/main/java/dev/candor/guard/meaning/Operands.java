package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the sides of a comparison stand for. */
public final class Operands {
    private static final int LONGEST_NUMBER = 100;

    private Operands() {}

    /** The items of {@code (a, b)} or {@code ANY (ARRAY[a, b])}. */
    static List<Expr> members(Expr expr) {
        if (!(expr instanceof Operation list)) {
            return List.of(expr);
        }
        if (list.form() == Form.ROW || list.form() == Form.ARRAY) {
            return list.operands();
        }
        if (list.form() == Form.PREFIX
                && list.first() instanceof Operation row
                && row.form() == Form.ROW
                && row.operands().size() == 1) {
            return row.first() instanceof Operation array ? members(array) : List.of();
        }
        return List.of(expr);
    }

    /** Whether this is a cast that leaves any text as it is. */
    public static boolean keepsText(Operation cast) {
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
