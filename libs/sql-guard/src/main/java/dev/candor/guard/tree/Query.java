package dev.candor.guard.tree;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole query, or a subquery. */
public record Query(
        List<Cte> with,
        Body body,
        List<Sort> order,
        @Nullable Expr limit,
        @Nullable Expr offset) {
    /** Wraps the limit of {@code FETCH FIRST n ROWS WITH TIES}, as a postfix operator. */
    public static final String WITH_TIES = "ROWS WITH TIES";

    public static Query of(Body body) {
        return new Query(List.of(), body, List.of(), null, null);
    }

    /** Whether the body is all there is. */
    public boolean bare() {
        return with.isEmpty() && order.isEmpty() && limit == null && offset == null;
    }

    /** The SELECTs that make up its rows. */
    public List<Select> branches() {
        if (body instanceof Compound compound) {
            return compound.operands().stream()
                    .flatMap(operand -> operand.branches().stream())
                    .toList();
        }
        return body instanceof Select select ? List.of(select) : List.of();
    }

    /**
     * One table of a WITH.
     *
     * @param hint {@code "MATERIALIZED "}, {@code "NOT MATERIALIZED "} or nothing
     */
    public record Cte(Identifier name, List<Identifier> columns, boolean recursive, String hint, Query query) {}

    public sealed interface Body {}

    /** Stays flat, as written, so that the engine ranks INTERSECT and UNION as it would have in the draft. */
    public record Compound(List<Query> operands, List<String> operators) implements Body {}

    public record Values(List<List<Expr>> rows) implements Body {}

    /**
     * One SELECT.
     *
     * @param groupByAll whether {@code groupBy} was worked out from GROUP BY ALL
     * @param windows the WINDOW clause, until it is resolved into the calls
     */
    public record Select(
            boolean distinct,
            List<Expr> distinctOn,
            List<Item> items,
            @Nullable From from,
            @Nullable Expr where,
            List<Expr> groupBy,
            boolean groupByAll,
            @Nullable Expr having,
            @Nullable Expr qualify,
            Map<Identifier, Window> windows)
            implements Body {

        public static Select of(List<Item> items, @Nullable From from, @Nullable Expr where) {
            return new Select(false, List.of(), items, from, where, List.of(), false, null, null, Map.of());
        }

        public Select with(List<Item> otherItems, List<Expr> otherKeys) {
            return new Select(
                    distinct, distinctOn, otherItems, from, where, otherKeys, groupByAll, having, qualify, windows);
        }

        /** What each result is computed by. */
        public List<Expr> values() {
            return items.stream().map(Item::expr).toList();
        }

        /** The result that an ordinal stands for. Anything else stands for itself. */
        public Expr behind(Expr key) {
            return key instanceof Expr.Ordinal ordinal
                    ? items.get(ordinal.index()).expr()
                    : key;
        }
    }

    /**
     * One result of a SELECT.
     *
     * @param name its alias or, with none, its text
     */
    public record Item(Expr expr, Identifier name, boolean aliased) {}
}
