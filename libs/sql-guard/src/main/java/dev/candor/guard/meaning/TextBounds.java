package dev.candor.guard.meaning;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the numbers that bound a text column of mixed values, such as '90', '150' and 'n/a'. An engine with loose types
 * compares them as text, and whether that puts any row on the wrong side is a question for the data.
 */
public final class TextBounds {
    /** {@code misplaced} is SQL for the rows that are, with {@code %1$s} for the column and {@code %2$s} for the number. */
    public record Bound(ColumnRef column, String misplaced, Number number) {}

    private static final Map<String, String> MIRRORED = Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=");

    private final Contract contract;
    private final List<Object> params;
    private final Set<Bound> found = new LinkedHashSet<>();

    private TextBounds(Contract contract, List<Object> params) {
        this.contract = contract;
        this.params = params;
    }

    public static List<Bound> in(List<Block> blocks, Catalog catalog, List<Object> params) {
        var bounds = new TextBounds(catalog.contract(), params);
        if (catalog.engine().has(Trait.LOOSE_TYPES)) {
            blocks.forEach(block -> block.operations().forEach(bounds::add));
        }
        return List.copyOf(bounds.found);
    }

    static boolean isMixed(Column column) {
        return column.type() == ColumnType.TEXT
                && column.allowed().stream().anyMatch(value -> Numbers.parse(value) == null);
    }

    private void add(Operation test) {
        if (!Comparisons.orders(test)) {
            return;
        }
        String mirrored = MIRRORED.get(test.operator());
        if (mirrored != null) {
            add(test.first(), test.operator(), test.last());
            add(test.last(), mirrored, test.first());
        } else {
            add(test.first(), ">=", test.operands().get(1));
            add(test.first(), "<=", test.last());
        }
    }

    /** Text equals its own cast only if it is a number. */
    private void add(Expr subject, String operator, Expr bound) {
        ColumnRef column = subject.column();
        if (column != null
                && Operands.constant(bound, params) instanceof Number number
                && isMixed(contract.column(column))) {
            String asText = "%1$s " + operator + " %2$s";
            String asNumber = "%1$s = CAST(%1$s AS NUMERIC) AND CAST(%1$s AS NUMERIC) " + operator + " %2$s";
            found.add(new Bound(column, "(" + asText + ") <> (" + asNumber + ")", number));
        }
    }
}
