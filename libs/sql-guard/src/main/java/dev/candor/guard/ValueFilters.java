package dev.candor.guard;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import dev.candor.guard.meaning.Operands;
import dev.candor.guard.meaning.ValueTest;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Finds the values that a query looks for in text columns, and how it compares each. */
final class ValueFilters {
    private static final Set<String> SPELLING_FUNCTIONS = Set.of("lower", "upper", "trim");
    private static final Set<String> LIKES = Set.of("LIKE", "NOT LIKE", "ILIKE", "NOT ILIKE");

    private record Key(ColumnRef column, String test) {}

    private final List<Object> params;
    private final Map<Key, Set<Object>> found = new LinkedHashMap<>();

    private ValueFilters(List<Object> params) {
        this.params = params;
    }

    static List<Ruling.ValueFilter> in(List<Block> blocks, List<Object> params) {
        var filters = new ValueFilters(params);
        blocks.forEach(block -> block.operations().forEach(filters::add));
        List<Ruling.ValueFilter> all = new ArrayList<>();
        filters.found.forEach(
                (key, values) -> all.add(new Ruling.ValueFilter(key.column(), key.test(), List.copyOf(values))));
        return all;
    }

    private void add(Operation operation) {
        for (ValueTest test : ValueTest.in(operation)) {
            test.others().forEach(other -> add(test.subject(), "=", other));
        }
        if (LIKES.contains(operation.operator())
                && operation.operands().size() == 2
                && namesOneValue(operation.last())) {
            add(operation.first(), operation.operator().replace("NOT ", ""), operation.last());
        }
    }

    /** A pattern with a wildcard is a search, which may rightly find nothing. */
    private boolean namesOneValue(Expr pattern) {
        return Operands.constant(core(pattern), params) instanceof String text
                && StringUtils.containsNone(text, "%_\\");
    }

    private void add(Expr subject, String operator, Expr other) {
        if (!(core(subject) instanceof Expr.Read read) || read.field().facts().type() != ColumnType.TEXT) {
            return;
        }
        ColumnRef column = read.field().column();
        Object value = Operands.constant(core(other), params);
        if (column != null && value != null) {
            // A bare parameter has no type, which a collation needs.
            String placeholder =
                    Operands.constant(other, params) == null ? respelled(other, "CAST(%2$s AS TEXT)") : "%2$s";
            var key = new Key(column, respelled(subject, "%1$s") + " " + operator + " " + placeholder);
            found.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(value);
        }
    }

    /** What stands inside any changes of case, padding or collation. */
    private static Expr core(Expr expr) {
        return respells(expr) ? core(expr.children().get(0)) : expr;
    }

    /** SQL that makes the expression's changes to {@code core}. */
    private static String respelled(Expr expr, String core) {
        if (!respells(expr)) {
            return core;
        }
        String inner = respelled(expr.children().get(0), core);
        if (expr instanceof Operation operation) {
            return Operands.keepsText(operation)
                    ? "CAST(" + inner + " AS TEXT)"
                    : inner + " COLLATE " + SqlNames.quoted(operation.operator());
        }
        return ((Expr.Call) expr).name() + "(" + inner + ")";
    }

    private static boolean respells(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return SPELLING_FUNCTIONS.contains(call.name()) && call.arguments().size() == 1;
        }
        return expr instanceof Operation operation
                && (operation.form() == Expr.Form.COLLATE || Operands.keepsText(operation));
    }
}
