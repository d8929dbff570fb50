package dev.candor.guard.resolve;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Sort;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keys that name a result by its position. */
final class Ordinals {
    private static final int MOST_DIGITS = 6;

    private Ordinals() {}

    /** The position that a whole number stands for; nothing for any other key. */
    static Expr.@Nullable Ordinal written(Expr key, int results) {
        if (!(key instanceof Expr.Numeral number) || !number.whole()) {
            return null;
        }
        int position = number.digits().length() > MOST_DIGITS ? 0 : Integer.parseInt(number.digits());
        if (position < 1 || position > results) {
            throw Halt.syntax("There is no such position: the query has " + results + " results.", key.at());
        }
        return new Expr.Ordinal(position - 1, key.at());
    }

    /** Engines differ on whether a number behind a sign or a collation is a position. */
    static Expr requireNoPosition(Expr key) {
        Expr inner = key;
        while (inner instanceof Expr.Operation wrapper
                && (wrapper.form() == Expr.Form.PREFIX || wrapper.form() == Expr.Form.COLLATE)) {
            inner = wrapper.first();
        }
        if (inner instanceof Expr.Numeral) {
            throw Halt.unsupported("Sort or group by a column, an alias or a plain position.", key.at());
        }
        return key;
    }

    /** Whether this is a COLLATE behind which the engine still looks for an alias or a position. */
    static boolean isCollated(Expr key, Engine engine) {
        return engine.has(Trait.ALIASES_IN_CLAUSES)
                && key instanceof Expr.Operation operation
                && operation.form() == Expr.Form.COLLATE;
    }

    /** Writes out ORDER BY ALL. */
    static List<Sort> expandAll(List<Sort> order, int results, Engine engine) {
        if (order.size() != 1 || !(order.get(0).key() instanceof Expr.Word all) || !engine.has(Trait.FRIENDLY_SQL)) {
            return order;
        }
        return IntStream.rangeClosed(1, results)
                .mapToObj(position -> order.get(0).by(new Expr.Numeral(Integer.toString(position), all.at())))
                .toList();
    }
}
