package dev.candor.warehouse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.Table;
import dev.candor.text.Digests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a source holds.
 *
 * @param defaultSchema where a name with no schema is looked for
 */
public record SourceSchema(Dialect dialect, String defaultSchema, List<SourceTable> tables) {
    private static final int HASH_DIGITS = 8;

    /** Changes when a table or column that the contract lists goes, or changes type. Others do not count. */
    public String hash(Contract contract) {
        var listed = new StringJoiner("\n");
        Map<List<String>, SourceTable> byName = byName();
        for (Table table : contract.tables().values()) {
            Map<String, SourceColumn> columns = columnsOf(byName.get(key(contract, table)));
            stored(table).forEach(column -> {
                SourceColumn found = columns.get(fold(column.name()));
                listed.add(
                        table.name() + "." + column.name() + " " + (found == null ? "missing" : found.declaredType()));
            });
        }
        return Digests.sha256(listed.toString().getBytes(UTF_8)).substring(0, HASH_DIGITS);
    }

    /** A sentence for each listed table or column that the source lacks, or holds with another kind of type. */
    public List<String> drift(Contract contract) {
        List<String> drift = new ArrayList<>();
        Map<List<String>, SourceTable> byName = byName();
        for (Table table : contract.tables().values()) {
            SourceTable source = byName.get(key(contract, table));
            if (source == null) {
                drift.add("Table " + table.name() + " is missing from the source, or may not be read.");
            } else {
                Map<String, SourceColumn> columns = columnsOf(source);
                stored(table)
                        .flatMap(column -> drift(table, column, columns.get(fold(column.name()))).stream())
                        .forEach(drift::add);
            }
        }
        return drift;
    }

    /** The source's own tables and views that the contract does not list. */
    public List<SourceTable> unlistedTables(Contract contract) {
        Set<List<String>> listed = contract.tables().values().stream()
                .map(table -> key(contract, table))
                .collect(Collectors.toSet());
        return tables.stream()
                .filter(table -> table.kind() != SourceTable.Kind.INTERNAL && !listed.contains(key(table)))
                .toList();
    }

    /** By listed table, the source's columns that the contract does not list. */
    public Map<String, List<SourceColumn>> unlistedColumns(Contract contract) {
        Map<String, List<SourceColumn>> unlisted = new LinkedHashMap<>();
        Map<List<String>, SourceTable> byName = byName();
        for (Table table : contract.tables().values()) {
            Map<String, SourceColumn> columns = columnsOf(byName.get(key(contract, table)));
            stored(table).forEach(column -> columns.remove(fold(column.name())));
            unlisted.put(table.name(), List.copyOf(columns.values()));
        }
        return unlisted;
    }

    private Optional<String> drift(Table table, Column column, @Nullable SourceColumn found) {
        String subject = "Column " + table.name() + "." + column.name();
        if (found == null) {
            return Optional.of(subject + " is missing from the source, or may not be read.");
        }
        return differ(column.type(), found.type())
                ? Optional.of("%s is %s in the contract and %s in the source."
                        .formatted(subject, column.declaredType(), found.declaredType()))
                : Optional.empty();
    }

    private boolean differ(ColumnType listed, ColumnType found) {
        if (dialect.looselyTyped()) {
            // It keeps dates and flags in columns of any type, and whole numbers in decimal ones.
            return (listed.numeric() && found == ColumnType.TEXT) || (listed == ColumnType.TEXT && found.numeric());
        }
        return listed != found && listed != ColumnType.OTHER && found != ColumnType.OTHER;
    }

    private static Stream<Column> stored(Table table) {
        return table.columns().values().stream().filter(column -> column.expr() == null);
    }

    private Map<List<String>, SourceTable> byName() {
        Map<List<String>, SourceTable> byName = new HashMap<>();
        tables.forEach(table -> byName.put(key(table), table));
        return byName;
    }

    private Map<String, SourceColumn> columnsOf(@Nullable SourceTable table) {
        Map<String, SourceColumn> byName = new LinkedHashMap<>();
        if (table != null) {
            table.columns().forEach(column -> byName.put(fold(column.name()), column));
        }
        return byName;
    }

    private List<String> key(SourceTable table) {
        return List.of(fold(table.schema()), fold(table.name()));
    }

    private List<String> key(Contract contract, Table table) {
        String schema = requireNonNullElse(table.schema(), requireNonNullElse(contract.schema(), defaultSchema));
        return List.of(fold(schema), fold(table.relation()));
    }

    /** Queries quote every name. */
    private String fold(String name) {
        return dialect.caseCounts() ? name : name.toLowerCase(Locale.ROOT);
    }
}
