package dev.candor.warehouse;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Dialect;
import java.sql.Connection;
import java.sql.SQLException;

final class PostgresCatalog {
    private static final String READABLE = """
            readable AS (
              SELECT c.oid, n.nspname, c.relname, c.relkind, c.relispartition
              FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
              WHERE c.relkind IN ('r', 'p', 'f', 'v', 'm') AND n.nspname !~ '^pg_|^information_schema$'
                AND has_schema_privilege(n.oid, 'USAGE'))
            """;

    private static final String TABLES = "WITH " + READABLE + """
            SELECT t.oid, nspname, relname,
                   CASE WHEN relispartition OR t.oid IN (
                          SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'e')
                        THEN 'INTERNAL' WHEN relkind IN ('v', 'm') THEN 'VIEW' ELSE 'TABLE' END,
                   obj_description(t.oid, 'pg_class'),
                   CASE WHEN relkind IN ('v', 'm') THEN pg_get_viewdef(t.oid) END
            FROM readable t ORDER BY nspname, relname
            """;

    private static final String COLUMNS = "WITH RECURSIVE " + READABLE + """
            , domains(oid, base, modifier) AS (
              SELECT oid, typbasetype, typtypmod FROM pg_type WHERE typtype = 'd'
              UNION ALL
              SELECT d.oid, t.typbasetype, t.typtypmod FROM domains d JOIN pg_type t ON t.oid = d.base AND t.typtype = 'd')
            SELECT a.attrelid, a.attname,
                   CASE WHEN y.typtype = 'e' THEN 'enum' WHEN y.typname = 'citext' THEN 'citext'
                        ELSE format_type(y.oid, coalesce(d.modifier, a.atttypmod)) END,
                   NOT a.attnotnull, c.description,
                   CASE WHEN y.typtype = 'e'
                        THEN ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = y.oid ORDER BY enumsortorder) END,
                   CASE WHEN a.attgenerated <> '' THEN (
                     SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE adrelid = a.attrelid AND adnum = a.attnum) END
            FROM readable t
            JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum > 0 AND NOT a.attisdropped
            LEFT JOIN domains d ON d.oid = a.atttypid AND d.base NOT IN (SELECT oid FROM domains)
            JOIN pg_type y ON y.oid = coalesce(d.base, a.atttypid)
            LEFT JOIN pg_description c
              ON c.objoid = a.attrelid AND c.classoid = 'pg_class'::regclass AND c.objsubid = a.attnum
            WHERE has_column_privilege(a.attrelid, a.attnum, 'SELECT')
            ORDER BY a.attrelid, a.attnum
            """;

    /**
     * A partition's foreign keys count as its parent's. A key of a table that others inherit from does not hold for
     * their rows, which it also returns.
     */
    private static final String CONSTRAINTS = "WITH " + READABLE
            + """
            SELECT * FROM (
              SELECT i.indrelid AS id, CASE WHEN i.indisprimary THEN 'p' ELSE 'u' END AS kind,
                     %s AS columns, NULL AS to_schema, NULL AS to_table, NULL::text[], NULL AS condition
              FROM pg_index i JOIN readable t ON t.oid = i.indrelid
              WHERE i.indisunique AND i.indisvalid AND NOT i.indisexclusion AND i.indpred IS NULL AND i.indexprs IS NULL
                AND (t.relkind = 'p' OR t.oid NOT IN (SELECT inhparent FROM pg_inherits))
              UNION ALL
              SELECT coalesce(pg_partition_root(k.conrelid)::oid, k.conrelid), 'f', %s, t.nspname::text, t.relname::text, %s, NULL
              FROM pg_constraint k JOIN readable t ON t.oid = k.confrelid
              WHERE k.contype = 'f' AND k.conparentid = 0
              UNION ALL
              SELECT conrelid, 'c', NULL, NULL, NULL, NULL, pg_get_constraintdef(oid)
              FROM pg_constraint WHERE contype = 'c' AND convalidated AND conrelid <> 0
              UNION ALL
              SELECT a.attrelid, 'c', NULL, NULL, NULL, NULL,
                     overlay(pg_get_constraintdef(k.oid) PLACING quote_ident(a.attname)
                             FROM strpos(pg_get_constraintdef(k.oid), 'VALUE') FOR 5)
              FROM pg_constraint k JOIN pg_attribute a ON a.atttypid = k.contypid JOIN readable t ON t.oid = a.attrelid
              WHERE k.contype = 'c' AND k.convalidated AND k.contypid <> 0 AND pg_get_constraintdef(k.oid) ~ 'VALUE'
            ) AS constraints ORDER BY id, kind, columns, to_schema, to_table, condition
            """.formatted(
                            columnNames("i.indrelid", "(i.indkey::int2[])[0:i.indnkeyatts - 1]"),
                            columnNames("k.conrelid", "k.conkey"),
                            columnNames("k.confrelid", "k.confkey"));

    private PostgresCatalog() {}

    static SourceSchema read(Connection connection, Session session) throws SQLException {
        // Compiling these queries would take longer than running them.
        String current =
                Catalog.text(connection, "SELECT coalesce(current_schema(), 'public'), set_config('jit', 'off', true)");
        return Catalog.read(connection, TABLES, COLUMNS, CONSTRAINTS)
                .schema(Dialect.POSTGRESQL, requireNonNullElse(session.schema(), current));
    }

    private static String columnNames(String table, String numbers) {
        return """
                ARRAY(SELECT (SELECT attname::text FROM pg_attribute WHERE attrelid = %s AND attnum = n.number)
                      FROM unnest(%s) WITH ORDINALITY AS n(number, position) ORDER BY n.position)
                """.formatted(table, numbers);
    }
}
