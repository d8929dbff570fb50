package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Typing;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Sort;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the text columns that a query ranks by. If one holds numbers, then its greatest value is '98' and not '230'. */
public final class TextOrders {
    private static final Set<String> EXTREMES = Set.of("min", "max", "least", "greatest");
    /** These rank by their second argument. */
    private static final Set<String> PICKERS = Set.of("arg_min", "arg_max", "min_by", "max_by");
    /** These give one of their arguments as it is, or respelled. */
    private static final Set<String> PASSERS =
            Set.of("nullif", "coalesce", "ifnull", "trim", "ltrim", "rtrim", "replace", "lower", "upper");

    /** A column that is ranked, and the texts that the query rules out of it, such as 'n/a'. */
    public record Ranked(ColumnRef column, Set<String> excluded) {}

    private final Catalog catalog;
    private final Set<ColumnRef> found = new LinkedHashSet<>();
    private final Map<ColumnRef, Set<String>> excluded = new HashMap<>();
    private final Set<Field> followed = new HashSet<>();

    private TextOrders(Catalog catalog) {
        this.catalog = catalog;
    }

    public static List<Ranked> in(Query query, List<Block> blocks, Catalog catalog) {
        var orders = new TextOrders(catalog);
        query.branches().forEach(branch -> orders.addFirstKey(query.order(), branch));
        for (Block block : blocks) {
            orders.addFirstKey(block.order(), block.select());
            for (Expr expr : block.expressions()) {
                expr.walk(part -> orders.addRankedBy(part, block.select()));
                expr.walk(orders::addExclusions);
            }
        }
        return orders.found.stream()
                .map(column -> new Ranked(column, orders.excluded.getOrDefault(column, Set.of())))
                .toList();
    }

    /** Later keys mostly break ties, for which any order will do. A test, as in NULLs last, only sets rows apart. */
    private void addFirstKey(List<Sort> order, Query.Select select) {
        for (Sort sort : order) {
            Expr key = select.behind(sort.key());
            add(key);
            if (!(key instanceof Expr.Operation operation && (operation.isTest() || operation.isChoice()))) {
                return;
            }
        }
    }

    private void addExclusions(Expr expr) {
        boolean excludes = expr instanceof Expr.Operation test
                ? test.is("<>") || test.is("NOT IN")
                : expr instanceof Expr.Call call && call.name().equals("nullif");
        List<Expr> sides = excludes ? expr.children() : List.of();
        ColumnRef column = sides.size() == 2 ? sides.get(0).column() : null;
        if (column != null) {
            for (Expr value : Operands.members(sides.get(1))) {
                if (value instanceof Expr.Text text) {
                    excluded.computeIfAbsent(column, unused -> new HashSet<>()).add(text.value());
                }
            }
        }
    }

    private void addRankedBy(Expr expr, Query.Select select) {
        if (expr instanceof Expr.Call call) {
            addFirstKey(call.order(), select);
            addFirstKey(call.over() == null ? List.of() : call.over().order(), select);
            if (EXTREMES.contains(call.name())) {
                call.arguments().forEach(this::add);
            } else if (PICKERS.contains(call.name()) && call.arguments().size() > 1) {
                add(call.arguments().get(1));
            }
        } else if (expr instanceof Expr.Operation test
                && Comparisons.orders(test)
                && test.operands().stream().allMatch(this::isText)) {
            test.operands().forEach(this::add);
        }
    }

    private void add(Expr ranked) {
        ColumnRef column = ranked.column();
        if (column != null && isText(ranked)) {
            found.add(column);
        } else if (ranked instanceof Expr.Read read) {
            addOrigins(read);
        } else if (ranked instanceof Expr.Call call && PASSERS.contains(call.name())) {
            call.arguments().forEach(this::add);
        } else if (ranked instanceof Expr.Operation choice && choice.isChoice()) {
            choice.outcomes().forEach(this::add);
        } else if (ranked instanceof Expr.Operation cast
                && (cast.form() == Expr.Form.COLLATE || Operands.keepsText(cast))) {
            add(cast.first());
        }
    }

    private void addOrigins(Expr.Read read) {
        Query source = read.relation().query();
        int position = read.field().position();
        if (source != null && followed.add(read.field())) {
            source.branches().stream()
                    .filter(select -> position < select.items().size())
                    .forEach(select -> add(select.items().get(position).expr()));
        }
    }

    private boolean isText(Expr expr) {
        return Typing.of(expr, catalog).type() == ColumnType.TEXT;
    }
}
