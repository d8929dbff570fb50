package dev.candor.warehouse;

import dev.candor.contract.Dialect;
import dev.candor.warehouse.SourceTable.Kind;
import dev.candor.warehouse.SourceTable.Reference;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a schema together from the rows of an engine's catalogue. */
final class Catalog {
    interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    /** A table whose parts are still being read. */
    static final class Entry {
        final List<SourceColumn> columns = new ArrayList<>();
        final List<String> primaryKey = new ArrayList<>();
        final Set<List<String>> uniqueKeys = new LinkedHashSet<>();
        final Set<Reference> references = new LinkedHashSet<>();
        final List<String> checks = new ArrayList<>();
    }

    private record Heading(
            String schema,
            String name,
            Kind kind,
            @Nullable String comment,
            @Nullable String definition) {}

    private final Map<String, Heading> headings = new LinkedHashMap<>();
    private final Map<String, Entry> entries = new HashMap<>();

    /**
     * Reads a catalogue in three queries, whose rows each begin with a table's id.
     *
     * @param tables see {@link #addTable}
     * @param columns name, type, nullable, comment, enum labels and generating SQL
     * @param constraints a letter (p, u, f or c), columns, target schema, table and columns, and condition
     */
    static Catalog read(Connection connection, String tables, String columns, String constraints) throws SQLException {
        var catalog = new Catalog();
        forEachRow(connection, tables, catalog::addTable);
        forEachRow(connection, columns, catalog::addColumn);
        forEachRow(connection, constraints, catalog::addConstraint);
        return catalog;
    }

    static void forEachRow(Connection connection, String sql, RowReader reader, String... parameters)
            throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < parameters.length; index++) {
                statement.setString(index + 1, parameters[index]);
            }
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    reader.read(rows);
                }
            }
        }
    }

    static String text(Connection connection, String sql) throws SQLException {
        var text = new StringBuilder();
        forEachRow(connection, sql, row -> text.append(row.getString(1)));
        return text.toString();
    }

    /** The row has an id, schema, name, kind, comment and definition. */
    void addTable(ResultSet row) throws SQLException {
        Kind kind = Kind.valueOf(row.getString(4));
        headings.put(
                row.getString(1),
                new Heading(row.getString(2), row.getString(3), kind, row.getString(5), row.getString(6)));
    }

    Entry entry(String id) {
        return entries.computeIfAbsent(id, unused -> new Entry());
    }

    private void addColumn(ResultSet row) throws SQLException {
        var column = new SourceColumn(
                row.getString(2),
                row.getString(3),
                row.getBoolean(4),
                row.getString(5),
                names(row, 6),
                row.getString(7));
        entry(row.getString(1)).columns.add(column);
    }

    private void addConstraint(ResultSet row) throws SQLException {
        Entry table = entry(row.getString(1));
        switch (row.getString(2)) {
            case "p" -> table.primaryKey.addAll(names(row, 3));
            case "u" -> table.uniqueKeys.add(names(row, 3));
            case "f" ->
                table.references.add(new Reference(names(row, 3), row.getString(4), row.getString(5), names(row, 6)));
            default -> table.checks.add(row.getString(7));
        }
    }

    private static List<String> names(ResultSet row, int column) throws SQLException {
        Array array = row.getArray(column);
        return array == null
                ? List.of()
                : Stream.of((Object[]) array.getArray()).map(String::valueOf).toList();
    }

    /** Leaves out the tables of which no column may be read. */
    SourceSchema schema(Dialect dialect, String defaultSchema) {
        List<SourceTable> tables = new ArrayList<>();
        headings.forEach((id, heading) -> {
            Entry parts = entry(id);
            parts.uniqueKeys.remove(parts.primaryKey);
            if (!parts.columns.isEmpty()) {
                tables.add(new SourceTable(
                        heading.schema(),
                        heading.name(),
                        heading.kind(),
                        heading.comment(),
                        parts.columns,
                        parts.primaryKey,
                        List.copyOf(parts.uniqueKeys),
                        List.copyOf(parts.references),
                        parts.checks,
                        heading.definition()));
            }
        });
        return new SourceSchema(dialect, defaultSchema, tables);
    }
}
