package dev.candor.metrics.definition;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.RefGraph;
import dev.candor.contract.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A column, and the joins that lead to it from a metric's table. */
public record Route(List<RefGraph.Hop> hops, ColumnRef column) {
    /** The hops up to and into the first bridge table; empty when a row has at most one value. */
    public List<RefGraph.Hop> bridge() {
        for (int i = 0; i < hops.size(); i++) {
            if (hops.get(i).backward()) {
                return hops.subList(0, i + 1);
            }
        }
        return List.of();
    }

    public boolean bridged() {
        return !bridge().isEmpty();
    }

    /** Whether no two of the metric's rows lead to the same row. */
    boolean oneToOne(Contract contract) {
        return hops.stream().map(RefGraph.Hop::key).allMatch(key -> {
            Table table = contract.table(key.table());
            return Stream.concat(Stream.of(table.primaryKey()), table.uniqueKeys().stream())
                    .anyMatch(unique -> !unique.isEmpty() && key.columns().containsAll(unique));
        });
    }

    /** The column and every key on the way. */
    Set<ColumnRef> columns() {
        Set<ColumnRef> columns = new LinkedHashSet<>(List.of(column));
        for (RefGraph.Hop hop : hops) {
            ForeignKey key = hop.key();
            key.columns().forEach(name -> columns.add(new ColumnRef(key.table(), name)));
            key.toColumns().forEach(name -> columns.add(new ColumnRef(key.toTable(), name)));
        }
        return columns;
    }
}
