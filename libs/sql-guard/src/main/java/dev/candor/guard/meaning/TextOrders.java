package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Typing;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Sort;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the text columns that a query ranks by. If one holds numbers, then its greatest value is '98' and not '230'. */
public final class TextOrders {
    private static final Set<String> EXTREMES = Set.of("min", "max", "least", "greatest");
    /** These rank by their second argument. */
    private static final Set<String> PICKERS = Set.of("arg_min", "arg_max", "min_by", "max_by");
    /** These give one of their arguments as it is, or nearly. */
    private static final Set<String> PASSERS = Set.of("nullif", "coalesce", "ifnull", "trim", "ltrim", "rtrim");

    /** Values such as 'n/a'. A column with more is one of codes or names, some of which happen to be digits. */
    private static final int MOST_PLACEHOLDERS = 3;

    private static final Pattern PADDED_CODE = Pattern.compile("0\\d+");

    private final Catalog catalog;
    private final Set<ColumnRef> found = new LinkedHashSet<>();

    private TextOrders(Catalog catalog) {
        this.catalog = catalog;
    }

    public static List<ColumnRef> in(Query query, List<Block> blocks, Catalog catalog) {
        var orders = new TextOrders(catalog);
        orders.addCompoundOrder(query, query.order());
        for (Block block : blocks) {
            orders.addFirstKey(block.order(), block.select());
            block.expressions().forEach(expr -> expr.walk(part -> orders.addRankedBy(part, block.select())));
        }
        return List.copyOf(orders.found);
    }

    /** Whether a column's distinct values are quantities, which the order of text would rank wrongly. */
    public static boolean misranks(List<String> values) {
        List<BigDecimal> inTextOrder = values.stream()
                .sorted()
                .map(Numbers::parse)
                .filter(Objects::nonNull)
                .toList();
        int placeholders = values.size() - inTextOrder.size();
        boolean quantities = placeholders <= MOST_PLACEHOLDERS
                && placeholders < inTextOrder.size()
                && values.stream().noneMatch(PADDED_CODE.asMatchPredicate());
        return quantities
                && (placeholders > 0
                        || !inTextOrder.equals(inTextOrder.stream().sorted().toList()));
    }

    private void addCompoundOrder(Query query, List<Sort> order) {
        if (query.body() instanceof Query.Compound compound) {
            compound.operands().forEach(operand -> addCompoundOrder(operand, order));
        } else if (query.body() instanceof Query.Select select) {
            addFirstKey(order, select);
        }
    }

    /** Later keys mostly break ties, for which any order will do. */
    private void addFirstKey(List<Sort> order, Query.Select select) {
        if (!order.isEmpty()) {
            add(select.behind(order.get(0).key()));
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
        } else if (ranked instanceof Expr.Call call && PASSERS.contains(call.name())) {
            call.arguments().forEach(this::add);
        } else if (ranked instanceof Expr.Operation choice && choice.isChoice()) {
            choice.outcomes().forEach(this::add);
        }
    }

    private boolean isText(Expr expr) {
        return Typing.of(expr, catalog).type() == ColumnType.TEXT;
    }
}
