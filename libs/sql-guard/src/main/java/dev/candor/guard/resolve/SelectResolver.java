package dev.candor.guard.resolve;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Sort;
import dev.candor.guard.tree.Window;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Resolves one SELECT. A key that stands for a result becomes that result's position, and any other is fully qualified,
 * so in printed SQL no alias and no column can shadow the other.
 */
final class SelectResolver {
    private final Resolution resolution;
    private final Engine engine;
    private final ExprResolver exprs;
    private final SelectList results;
    private final Scope scope;
    private final Block block;

    SelectResolver(Resolution resolution, Query.Select draft, List<Sort> order, Scope outer, boolean outermost) {
        this.resolution = resolution;
        this.engine = resolution.engine;
        this.exprs = resolution.exprs;
        this.results = new SelectList(resolution, outermost);

        var froms = new FromResolver(resolution, outer);
        FromResolver.Sources sources = draft.from() == null ? null : froms.resolve(draft.from(), new Namespace.Empty());
        Scope columns = withWindows(outer.inner(sources == null ? new Namespace.Empty() : sources.columns()), draft);
        draft.items().forEach(item -> results.add(item, columns));
        results.requireResults(draft.items().get(0).expr().at());
        this.scope = engine.has(Trait.ALIASES_IN_CLAUSES) ? columns.withAliases(results.aliases()) : columns;
        this.block = clauses(draft, sources == null ? null : froms.withConditions(sources.from(), scope), order);
        Placement.check(block, resolution);
        resolution.add(block);
    }

    Block block() {
        return block;
    }

    Fields fields() {
        return results.fields();
    }

    private Scope withWindows(Scope columns, Query.Select draft) {
        if (draft.windows().isEmpty()) {
            return columns;
        }
        Map<Identifier, Window> resolved = new HashMap<>();
        Scope growing = columns.withWindows(resolved);
        draft.windows().forEach((name, window) -> resolved.put(name, exprs.window(window, growing)));
        return growing;
    }

    private Block clauses(Query.Select draft, @Nullable From from, List<Sort> order) {
        Expr where = exprs.optional(draft.where(), scope);
        List<Expr> groupBy = draft.groupByAll()
                ? allKeys()
                : draft.groupBy().stream().map(this::groupKey).toList();
        List<Expr> grouped = new Block(
                        Query.Select.of(results.items(), from, null).with(results.items(), groupBy), List.of())
                .groupKeys();
        Scope having = engine.has(Trait.ALIASES_FIRST_IN_HAVING) ? scope.preferringAliases(grouped) : scope;
        var select = new Query.Select(
                draft.distinct(),
                draft.distinctOn().stream().map(this::sortKey).toList(),
                results.items(),
                from,
                where,
                groupBy,
                draft.groupByAll(),
                exprs.optional(draft.having(), having),
                exprs.optional(draft.qualify(), scope),
                Map.of());
        return new Block(select, sorts(order));
    }

    private List<Expr> allKeys() {
        List<Expr> keys = new ArrayList<>();
        for (int i = 0; i < results.items().size(); i++) {
            if (!results.items().get(i).expr().summarises()) {
                keys.add(new Expr.Ordinal(i, Place.NOWHERE));
            }
        }
        return keys;
    }

    /** A column wins over a result of the same name. */
    private Expr groupKey(Expr key) {
        if (key instanceof Operation set && (set.form() == Form.GROUPING || set.form() == Form.ROW)) {
            return set.with(set.operands().stream().map(this::groupKey).toList());
        }
        if (key instanceof Expr.Name name && name.qualifier().isEmpty()) {
            List<Namespace.Entry> columns = new ArrayList<>();
            scope.columns().find(name.last(), resolution.viewer, columns);
            Expr result = columns.isEmpty() ? results.named(name.last()) : null;
            if (result != null) {
                return result;
            }
        }
        return key(key);
    }

    private List<Sort> sorts(List<Sort> order) {
        List<Sort> expanded = Ordinals.expandAll(order, results.items().size(), engine);
        return expanded.isEmpty()
                ? expanded
                : expanded.stream().map(sort -> sort.by(sortKey(sort.key()))).toList();
    }

    /** A result wins over a column of the same name. */
    private Expr sortKey(Expr key) {
        if (Ordinals.isCollated(key, engine)) {
            Operation collated = (Operation) key;
            return collated.with(List.of(sortKey(collated.first())));
        }
        Expr result = key instanceof Expr.Name name && name.qualifier().isEmpty() ? results.named(name.last()) : null;
        return result != null ? result : key(key);
    }

    private Expr key(Expr key) {
        Expr position = Ordinals.written(key, results.items().size());
        if (position != null) {
            return position;
        }
        int index = key instanceof Expr.Name ? -1 : results.indexOfWritten(key);
        if (index < 0) {
            Expr value = exprs.resolve(key, scope);
            index = value instanceof Expr.Read ? -1 : results.indexOfValue(value);
            if (index < 0) {
                return Ordinals.requireNoPosition(value);
            }
        }
        return new Expr.Ordinal(index, key.at());
    }

    /** The position of the result that a key of a set operation's ORDER BY names in this operand, or -1. */
    int indexOf(Expr key) {
        Expr.Ordinal named =
                key instanceof Expr.Name name && name.qualifier().isEmpty() ? results.named(name.last()) : null;
        if (named != null) {
            return named.index();
        }
        Expr column = key instanceof Expr.Name name ? exprs.lookup.find(name, scope) : null;
        return column == null ? results.indexOfWritten(key) : results.indexOfValue(column);
    }
}
