package dev.candor.warehouse;

import dev.candor.contract.Dialect;
import dev.candor.warehouse.SourceTable.Reference;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sqlite.SQLiteErrorCode;

/** Asks about one table at a time, since one broken view would fail a query over all of them. */
final class SqliteCatalog {
    private static final String SCHEMA = "main";

    private static final String TABLES = """
            SELECT s.name, 'main', s.name,
                   CASE WHEN s.name IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') THEN 'INTERNAL'
                        ELSE upper(s.type) END,
                   NULL, CASE WHEN s.type = 'view' THEN s.sql END, s.sql
            FROM sqlite_schema s WHERE s.type IN ('table', 'view') AND s.name NOT LIKE 'sqlite!_%' ESCAPE '!'
            ORDER BY s.name
            """;

    /** A lone integer key is the row id, which is never null. Other keys may be, unless they say otherwise. */
    private static final String COLUMNS = """
            SELECT name, type, NOT ("notnull" OR (pk = 1 AND upper(type) = 'INTEGER' AND max(pk) OVER () = 1)), hidden, pk
            FROM pragma_table_xinfo(?) WHERE hidden <> 1 ORDER BY cid
            """;

    private static final String UNIQUE_KEYS = """
            SELECT i.name, c.name FROM pragma_index_list(?) i, pragma_index_info(i.name) c
            WHERE i."unique" AND NOT i.partial AND NOT EXISTS (SELECT 1 FROM pragma_index_info(i.name) WHERE name IS NULL)
            ORDER BY i.name, c.seqno
            """;

    private static final String REFERENCES = """
            SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq
            """;

    private SqliteCatalog() {}

    static SourceSchema read(Connection connection) throws SQLException {
        var catalog = new Catalog();
        Catalog.forEachRow(connection, TABLES, row -> {
            catalog.addTable(row);
            String table = row.getString(1);
            Catalog.Entry entry = catalog.entry(table);
            readColumns(connection, table, row.getString(7), entry);
            if (row.getString(6) == null && !entry.columns.isEmpty()) {
                entry.checks.add(row.getString(7));
                readUniqueKeys(connection, table, entry);
                readReferences(connection, table, entry);
            }
        });
        return catalog.schema(Dialect.SQLITE, SCHEMA);
    }

    private static void readColumns(Connection connection, String table, String definition, Catalog.Entry entry)
            throws SQLException {
        Map<Integer, String> key = new TreeMap<>();
        Catalog.RowReader reader = row -> {
            String name = row.getString(1);
            String computedBy = row.getInt(4) > 0 ? definition : null;
            entry.columns.add(new SourceColumn(name, row.getString(2), row.getBoolean(3), null, List.of(), computedBy));
            if (row.getInt(5) > 0) {
                key.put(row.getInt(5), name);
            }
        };
        try {
            Catalog.forEachRow(connection, COLUMNS, reader, table);
        } catch (SQLException e) {
            // A view of a dropped table, or a table of a module that is not here, cannot be read: it has no columns.
            if (e.getErrorCode() != SQLiteErrorCode.SQLITE_ERROR.code) {
                throw e;
            }
        }
        entry.primaryKey.addAll(key.values());
    }

    private static void readUniqueKeys(Connection connection, String table, Catalog.Entry entry) throws SQLException {
        Map<String, List<String>> byIndex = new LinkedHashMap<>();
        Catalog.RowReader reader = row -> byIndex.computeIfAbsent(row.getString(1), unused -> new ArrayList<>())
                .add(row.getString(2));
        Catalog.forEachRow(connection, UNIQUE_KEYS, reader, table);
        entry.uniqueKeys.addAll(byIndex.values());
    }

    private static void readReferences(Connection connection, String table, Catalog.Entry entry) throws SQLException {
        Map<Integer, Reference> byId = new LinkedHashMap<>();
        Catalog.RowReader reader = row -> {
            String target = row.getString(2);
            Reference key = byId.computeIfAbsent(
                    row.getInt(1), unused -> new Reference(new ArrayList<>(), SCHEMA, target, new ArrayList<>()));
            key.columns().add(row.getString(3));
            if (row.getString(4) != null) {
                key.toColumns().add(row.getString(4));
            }
        };
        Catalog.forEachRow(connection, REFERENCES, reader, table);
        entry.references.addAll(byId.values());
    }
}
