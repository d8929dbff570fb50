package dev.candor.contract.load;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Column;
import dev.candor.contract.Dialect;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import dev.candor.text.Words;
import dev.candor.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code tables}, in two passes, because a table may refer to a later one. */
final class TableReader {
    static final List<String> KEYS = List.of(
            "purpose",
            "owner",
            "trust",
            "synonyms",
            "primary_key",
            "unique",
            "refs",
            "sensitive",
            "invariants",
            "classification",
            "lineage",
            "columns");
    static final List<String> REF_KEYS = List.of("columns", "to", "to_columns");
    private static final List<String> PROTECTIVE_KEYS = List.of("sensitive", "trust");

    private final Map<String, YamlValue.Fields> declared = new LinkedHashMap<>();
    private final Names names;

    TableReader(YamlValue tables, Dialect dialect) {
        Map<String, YamlValue> entries = tables.entries();
        if (entries.isEmpty()) {
            tables.report("`tables` must list at least one table.");
        }
        Map<String, Set<String>> columnNames = new LinkedHashMap<>();
        entries.forEach((name, table) -> {
            YamlValue.Fields fields = table.fields(KEYS);
            Map<String, YamlValue> columns = fields.get("columns").entries();
            if (columns.isEmpty()) {
                table.report("table `" + name + "` must list its `columns`.");
            }
            reportTwins(columns, dialect);
            reportSwallowedKeys(fields, columns.values());
            declared.put(name, fields);
            columnNames.put(name, columns.keySet());
        });
        reportTwins(entries, dialect);
        names = new Names(columnNames);
    }

    Map<String, Table> read() {
        Map<String, Table> tables = new LinkedHashMap<>();
        declared.forEach((name, fields) -> tables.put(name, table(name, fields)));
        return Collections.unmodifiableMap(tables);
    }

    private Table table(String name, YamlValue.Fields fields) {
        List<String> sensitive = names.columnsOf(name, fields.get("sensitive"));
        List<String> primaryKey = names.columnsOf(name, fields.get("primary_key"));
        Map<String, Column> columns = new LinkedHashMap<>();
        List<ForeignKey> refs = new ArrayList<>();
        fields.get("columns").entries().forEach((columnName, value) -> {
            YamlValue.Fields column = value.fields(ColumnReader.KEYS);
            if (column.get("sensitive").present()) {
                value.report("to withhold a column, list it under its table: `sensitive: [" + columnName + "]`.");
            }
            columns.put(columnName, ColumnReader.read(columnName, column, sensitive, primaryKey));
            names.column(column.get("ref"), null)
                    .map(to -> new ForeignKey(name, List.of(columnName), to.table(), List.of(to.column())))
                    .ifPresent(refs::add);
        });
        fields.get("refs").items().forEach(ref -> foreignKey(name, ref).ifPresent(refs::add));
        int dot = name.indexOf('.');
        return new Table(
                name,
                dot < 0 ? null : name.substring(0, dot),
                name.substring(dot + 1),
                fields.get("purpose").text(),
                fields.get("owner").text(),
                fields.get("trust").choice(Table.Trust.class).orElse(Table.Trust.CERTIFIED),
                fields.get("synonyms").texts(),
                primaryKey,
                uniqueKeys(name, fields.get("unique")),
                refs.stream().distinct().toList(),
                fields.get("invariants").texts(),
                fields.get("classification").texts(),
                fields.get("lineage").texts(),
                Collections.unmodifiableMap(columns));
    }

    private List<List<String>> uniqueKeys(String table, YamlValue value) {
        List<YamlValue> keys = value.items();
        if (keys.size() > 1 && keys.stream().noneMatch(YamlValue::isList)) {
            value.report(
                    "`unique` is a list of keys. Write [[a, b]] for one key of two columns, or [[a], [b]] for two.");
        }
        return keys.stream()
                .map(key -> names.columnsOf(table, key))
                .filter(key -> !key.isEmpty())
                .toList();
    }

    private Optional<ForeignKey> foreignKey(String table, YamlValue value) {
        YamlValue.Fields fields = value.fields(REF_KEYS);
        List<String> columns = names.columnsOf(table, fields.get("columns"));
        if (fields.get("to").requiredText().isBlank()) {
            return Optional.empty();
        }
        return names.table(fields.get("to")).map(to -> {
            YamlValue target = fields.get("to_columns").present()
                    ? fields.get("to_columns")
                    : requireNonNull(declared.get(to)).get("primary_key");
            int width = fields.get("columns").items().size();
            if (width == 0 || width != target.items().size()) {
                value.report("`columns` must pair up with `to_columns`, or with the primary key of " + to + ".");
            }
            return new ForeignKey(table, columns, to, names.columnsOf(to, target));
        });
    }

    /** A key that is indented too far, or follows an unclosed quote, becomes part of the text before it. */
    private static void reportSwallowedKeys(YamlValue.Fields table, Collection<YamlValue> columns) {
        Stream<YamlValue> ofColumns = columns.stream().flatMap(column -> column.entries().values().stream());
        List<YamlValue> texts = Stream.concat(KEYS.stream().map(table::get), ofColumns)
                .flatMap(value -> value.items().stream())
                .toList();
        for (String key : PROTECTIVE_KEYS) {
            for (YamlValue text : texts) {
                if (!table.get(key).present() && text.runsOver(key)) {
                    text.report("the text of `%s` runs over a line that begins `%s:`, so that line protects nothing."
                                    .formatted(text.key(), key)
                            + " Check its indentation and the quotes before it.");
                }
            }
        }
    }

    /** Where the engine ignores case, a second spelling would be a way round the first one's rules. */
    private static void reportTwins(Map<String, YamlValue> entries, Dialect dialect) {
        if (dialect == Dialect.POSTGRESQL) {
            return;
        }
        Map<String, String> seen = new HashMap<>();
        entries.forEach((name, value) -> {
            String twin = seen.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
            if (twin != null) {
                value.report("`" + name + "` and `" + twin + "` are the same name to " + Words.of(dialect) + ".");
            }
        });
    }
}
