package dev.candor.warehouse;

import dev.candor.contract.Dialect;
import java.sql.Connection;
import java.sql.SQLException;

final class DuckDbCatalog {
    private static final String TABLES = """
            SELECT table_oid, schema_name, table_name, 'TABLE', comment, NULL
            FROM duckdb_tables() WHERE database_name = current_database() AND NOT internal
            UNION ALL
            SELECT view_oid, schema_name, view_name, 'VIEW', comment, sql
            FROM duckdb_views() WHERE database_name = current_database() AND NOT internal
            ORDER BY 2, 3
            """;

    /** The catalogue gives a generated column's expression as its default, and an enum's labels in its type's name. */
    private static final String COLUMNS = """
            SELECT table_oid, column_name, CASE WHEN is_enum THEN 'enum' ELSE data_type END, is_nullable, comment,
                   CASE WHEN is_enum THEN [replace(label, '''''', '''')
                     FOR label IN regexp_extract_all(data_type, '''((?:[^'']|'''')*)''', 1)] END,
                   column_default
            FROM (SELECT *, data_type LIKE 'ENUM(%)' AS is_enum FROM duckdb_columns())
            WHERE database_name = current_database() AND NOT internal
            ORDER BY table_oid, column_index
            """;

    private static final String CONSTRAINTS = """
            SELECT table_oid, lower(constraint_type[1]), constraint_column_names,
                   schema_name, referenced_table, referenced_column_names, expression
            FROM duckdb_constraints()
            WHERE database_name = current_database() AND constraint_type IN ('PRIMARY KEY', 'UNIQUE', 'FOREIGN KEY', 'CHECK')
            ORDER BY table_oid, constraint_index
            """;

    private DuckDbCatalog() {}

    static SourceSchema read(Connection connection) throws SQLException {
        return Catalog.read(connection, TABLES, COLUMNS, CONSTRAINTS)
                .schema(Dialect.DUCKDB, Catalog.text(connection, "SELECT current_schema()"));
    }
}
