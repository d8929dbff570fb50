package dev.candor.cli.introspect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ForeignKey;
import dev.candor.guard.dialect.Engine;
import dev.candor.warehouse.SourceColumn;
import dev.candor.warehouse.SourceTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Follows sensitive columns to wherever they may show under another name. In doubt, it withholds. */
final class Exposure {
    private final Map<SourceTable, TableOutline> tables;
    private final Map<String, List<TableOutline>> byRelation = new HashMap<>();
    private final Map<String, TableOutline> byName = new HashMap<>();

    private final Engine engine;

    Exposure(Map<SourceTable, TableOutline> tables, Engine engine) {
        this.engine = engine;
        this.tables = tables;
        tables.forEach((source, table) -> {
            byName.put(table.name, table);
            byRelation
                    .computeIfAbsent(lower(source.name()), unused -> new ArrayList<>())
                    .add(table);
        });
    }

    /** Repeats until nothing changes, because views read views. */
    void spread() {
        long before;
        do {
            before = withheld();
            tables.forEach((source, table) -> {
                followRefs(table);
                followCopies(source, table);
                if (source.definition() != null) {
                    followView(source, Definition.of(source.definition()), table);
                }
            });
        } while (withheld() > before);
    }

    private long withheld() {
        return tables.values().stream()
                .mapToLong(table -> table.sensitive().size())
                .sum();
    }

    private void followRefs(TableOutline table) {
        for (ForeignKey ref : table.refs) {
            for (int index = 0; index < ref.columns().size(); index++) {
                ColumnOutline own = table.column(ref.columns().get(index)).orElseThrow();
                requireNonNull(byName.get(ref.toTable()))
                        .column(ref.toColumns().get(index))
                        .filter(target -> target.sensitive() && !own.sensitive())
                        .ifPresent(target -> own.withhold("repeats " + ref.toTable() + "." + target.name));
            }
        }
    }

    private static void followCopies(SourceTable source, TableOutline table) {
        for (SourceColumn stored : source.columns()) {
            // A trigger may fill a search vector from any column.
            boolean searchVector = stored.declaredType().equals("tsvector") && stored.computedBy() == null;
            if (searchVector || stored.computedBy() != null) {
                Set<String> inputs = Definition.of(requireNonNullElse(stored.computedBy(), ""))
                        .ofColumn(stored.name())
                        .names();
                List<ColumnOutline> copied = table.sensitive().stream()
                        .filter(input -> searchVector || inputs.contains(lower(input.name)))
                        .toList();
                table.column(stored.name()).ifPresent(column -> withhold(column, copied));
            }
        }
    }

    private void followView(SourceTable source, Definition sql, TableOutline view) {
        List<TableOutline> inputs = sql.names().stream()
                .sorted()
                .flatMap(name -> byRelation.getOrDefault(name, List.of()).stream())
                .filter(input -> !input.name.equals(view.name))
                .toList();
        new ViewExposure(sql, engine, inputs).withhold(source, view);
    }

    private static void withhold(ColumnOutline column, List<ColumnOutline> inputs) {
        column.withholdAsMadeFrom(inputs.stream().map(input -> input.name).toList());
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
