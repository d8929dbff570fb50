package dev.candor.guard;

import dev.candor.guard.meaning.TextBounds;
import dev.candor.guard.meaning.TextOrders;
import dev.candor.guard.owned.Executable;
import dev.candor.guard.print.Wording;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.tree.Expr;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A query that has passed, with all that was learnt of it. */
record Checked(
        Catalog catalog,
        Resolution resolution,
        Resolution.Resolved resolved,
        List<Object> params,
        Set<ViolationCode> waived,
        Supplier<Executable> executables) {

    List<Ruling.Output> outputs() {
        return resolved.fields().yielded().stream()
                .map(field -> new Ruling.Output(field.printed(), field.facts().unit()))
                .toList();
    }

    List<Ruling.ValueFilter> valueFilters() {
        return ValueFilters.in(resolution.blocks(), params);
    }

    List<Ruling.ValueFilter> misplacedRows() {
        if (waived.contains(ViolationCode.TYPE_MISMATCH)) {
            return List.of();
        }
        return TextBounds.in(resolution.blocks(), catalog, params).stream()
                .map(bound -> new Ruling.ValueFilter(bound.column(), bound.misplaced(), List.of(bound.number())))
                .toList();
    }

    List<TextOrders.Ranked> rankedText() {
        return TextOrders.in(resolved.query(), resolution.blocks(), catalog);
    }

    List<String> filters() {
        var readable = new Wording(catalog.engine(), params);
        return resolution.blocks().stream()
                .flatMap(block -> block.filters().stream())
                .filter(condition -> !joins(condition))
                .map(readable::of)
                .distinct()
                .toList();
    }

    private static boolean joins(Expr condition) {
        return condition instanceof Expr.Operation equality
                && equality.is("=")
                && equality.first() instanceof Expr.Read left
                && equality.last() instanceof Expr.Read right
                && !left.relation().equals(right.relation());
    }
}
