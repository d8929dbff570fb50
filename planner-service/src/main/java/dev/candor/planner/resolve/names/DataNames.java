package dev.candor.planner.resolve.names;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Table;
import dev.candor.planner.resolve.grammar.Meanings;
import dev.candor.planner.resolve.grammar.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Every phrase that names a table or a column, whoever may see it. */
public final class DataNames {
    private record InTable(String table, String key) {}

    private final Meanings<Table> tables = new Meanings<>();
    private final Meanings<ColumnRef> openColumns = new Meanings<>();
    private final Meanings<ColumnRef> sensitiveColumns = new Meanings<>();
    private final Meanings<ColumnRef> uncertifiedColumns = new Meanings<>();
    private final Map<InTable, ColumnRef> columnsByTable = new HashMap<>();

    public DataNames(Contract contract) {
        for (Table table : contract.tables().values()) {
            keys(table.relation(), table.synonyms()).forEach(key -> tables.add(key, table));
            for (Column column : table.columns().values()) {
                var ref = new ColumnRef(table.name(), column.name());
                for (String key : keys(column.name(), column.synonyms())) {
                    kindOf(table, column).add(key, ref);
                    columnsByTable.putIfAbsent(new InTable(table.name(), key), ref);
                }
            }
        }
    }

    public Set<Table> tables(String key) {
        return tables.get(key);
    }

    /** Columns of certified tables that are not sensitive. */
    public Set<ColumnRef> openColumns(String key) {
        return openColumns.get(key);
    }

    public Set<ColumnRef> sensitiveColumns(String key) {
        return sensitiveColumns.get(key);
    }

    public Set<ColumnRef> uncertifiedColumns(String key) {
        return uncertifiedColumns.get(key);
    }

    public Optional<ColumnRef> column(Table table, String key) {
        return Optional.ofNullable(columnsByTable.get(new InTable(table.name(), key)));
    }

    private Meanings<ColumnRef> kindOf(Table table, Column column) {
        if (column.sensitive()) {
            return sensitiveColumns;
        }
        return table.certified() ? openColumns : uncertifiedColumns;
    }

    private static List<String> keys(String identifier, List<String> synonyms) {
        return Stream.concat(
                        Stream.of(Inflections.keyOfIdentifier(identifier), Text.keyOf(identifier)),
                        synonyms.stream().map(Text::keyOf))
                .distinct()
                .flatMap(key -> Inflections.anyNumber(key).stream())
                .toList();
    }
}
