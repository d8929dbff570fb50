package dev.candor.guard.meaning;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a query's outer shape says about how many rows it has. */
final class Uniqueness {
    private Uniqueness() {}

    static boolean limitedToOne(Query query, Inquiry inquiry) {
        boolean oneValue =
                query.body() instanceof Query.Values values && values.rows().size() == 1;
        return oneValue
                || (query.limit() != null
                        && String.valueOf(inquiry.constant(query.limit())).equals("1"));
    }

    static boolean removesRepeats(Query query) {
        return query.body() instanceof Query.Compound compound
                && !compound.operators().isEmpty()
                && compound.operators().stream().noneMatch(operator -> operator.endsWith("ALL"));
    }

    /** Whether these fields are the whole of a set operation's distinct rows. */
    static boolean distinctIn(Query query, Relation relation, List<Field> fields) {
        return removesRepeats(query)
                && fields.size() == relation.fields().yielded().size();
    }

    /** What a MIN or MAX is taken of, or nothing for any other expression. */
    static @Nullable Expr extremeOf(Expr expr) {
        boolean extreme = expr instanceof Expr.Call call
                && (call.name().equals("min") || call.name().equals("max"))
                && call.arguments().size() == 1;
        return extreme ? expr.children().get(0) : null;
    }
}
