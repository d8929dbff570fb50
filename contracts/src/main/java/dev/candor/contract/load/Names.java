package dev.candor.contract.load;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.text.Suggestions;
import dev.candor.yaml.YamlValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The declared tables and their columns, against which every name in a contract is checked. */
record Names(Map<String, Set<String>> columnsByTable) {

    static Names of(Map<String, Table> tables) {
        Map<String, Set<String>> columns = new LinkedHashMap<>();
        tables.forEach((name, table) -> columns.put(name, table.columns().keySet()));
        return new Names(columns);
    }

    boolean isTable(String name) {
        return columnsByTable.containsKey(name);
    }

    Optional<String> table(YamlValue value) {
        return Optional.ofNullable(value.text()).flatMap(name -> table(name, value));
    }

    Optional<String> table(String name, YamlValue place) {
        if (isTable(name)) {
            return Optional.of(name);
        }
        place.reportUnknown("table", name, columnsByTable.keySet());
        return Optional.empty();
    }

    /** A list of one table's own columns. */
    List<String> columnsOf(String table, YamlValue list) {
        Set<String> known = columnsByTable.getOrDefault(table, Set.of());
        List<String> found = new ArrayList<>();
        for (YamlValue item : list.items()) {
            String name = item.requiredText();
            if (known.contains(name)) {
                found.add(name);
            } else if (!name.isBlank()) {
                item.reportUnknown("column of " + table, name, known);
            }
        }
        return List.copyOf(found);
    }

    List<ColumnRef> columns(YamlValue list, @Nullable String homeTable) {
        return list.items().stream()
                .flatMap(item -> column(item, homeTable).stream())
                .toList();
    }

    /** {@code Table.Column}, or a column of {@code homeTable} alone. Either name may hold dots itself. */
    Optional<ColumnRef> column(YamlValue value, @Nullable String homeTable) {
        String written = value.text();
        if (written == null) {
            return Optional.empty();
        }
        List<ColumnRef> readings = new ArrayList<>();
        for (int dot = written.lastIndexOf('.'); dot > 0; dot = written.lastIndexOf('.', dot - 1)) {
            readings.add(new ColumnRef(written.substring(0, dot), written.substring(dot + 1)));
        }
        if (homeTable != null) {
            readings.add(new ColumnRef(homeTable, written));
        }
        readings.removeIf(reading -> !isTable(reading.table()));
        Optional<ColumnRef> found = readings.stream().filter(this::isColumn).findFirst();
        if (found.isEmpty()) {
            reportUnknownColumn(value, written, readings);
        }
        return found;
    }

    private boolean isColumn(ColumnRef ref) {
        return columnsByTable.getOrDefault(ref.table(), Set.of()).contains(ref.column());
    }

    private void reportUnknownColumn(YamlValue place, String written, List<ColumnRef> readings) {
        int dot = written.lastIndexOf('.');
        if (!readings.isEmpty()) {
            ColumnRef likeliest = readings.get(0);
            Set<String> known = columnsByTable.getOrDefault(likeliest.table(), Set.of());
            place.reportUnknown("column of " + likeliest.table(), likeliest.column(), known);
        } else if (dot > 0) {
            place.reportUnknown("table", written.substring(0, dot), columnsByTable.keySet());
        } else {
            place.report("`" + written + "` must be written as Table.Column."
                    + Suggestions.hint(written, columnsByTable.keySet()));
        }
    }
}
