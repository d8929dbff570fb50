package dev.candor.guard;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.guard.meaning.ValueTest;
import dev.candor.guard.owned.Executable;
import dev.candor.guard.print.Wording;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.tree.Expr;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** A query that has passed, with all that was learnt of it. */
record Checked(
        Catalog catalog,
        Resolution resolution,
        Resolution.Resolved resolved,
        List<Object> params,
        Supplier<Executable> executables) {

    List<Ruling.Output> outputs() {
        return resolved.fields().yielded().stream()
                .map(field -> new Ruling.Output(field.printed(), field.facts().unit()))
                .toList();
    }

    List<Ruling.ValueFilter> valueFilters() {
        Map<ColumnRef, Set<Object>> byColumn = new LinkedHashMap<>();
        for (ValueTest test : ValueTest.in(resolution.blocks(), params)) {
            if (test.read().field().facts().type() == ColumnType.TEXT) {
                Set<Object> values = byColumn.computeIfAbsent(test.column(), unused -> new LinkedHashSet<>());
                test.values().forEach(value -> values.add(value.value()));
            }
        }
        return byColumn.entrySet().stream()
                .map(entry -> new Ruling.ValueFilter(entry.getKey(), List.copyOf(entry.getValue())))
                .toList();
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
