package dev.candor.cli.introspect;

import static java.util.Objects.requireNonNullElse;

import dev.candor.cli.CommandException;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Dialect;
import dev.candor.guard.dialect.Engine;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.SourceColumn;
import dev.candor.warehouse.SourceException;
import dev.candor.warehouse.SourceSchema;
import dev.candor.warehouse.SourceTable;
import dev.candor.warehouse.Warehouse;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Drafts a contract from a database's catalogue. It reads no rows. */
public final class Introspection {
    private final Outline outline;
    private final Map<SourceTable, TableOutline> tables = new LinkedHashMap<>();
    private final Map<List<String>, TableOutline> byName = new HashMap<>();

    private Introspection(Outline outline) {
        this.outline = outline;
    }

    /** The YAML of {@link #outline}. */
    public static String contract(SourceAddress source, String name) {
        return outline(source, name).yaml();
    }

    /** Throws {@link CommandException} if the source cannot be read, or has no tables. */
    public static Outline outline(SourceAddress source, String name) {
        SourceSchema schema;
        try {
            schema = Warehouse.schemaOf(source);
        } catch (SourceException e) {
            throw new CommandException(e.getMessage(), e);
        }
        List<SourceTable> listed = schema.tables().stream()
                .filter(table -> table.kind() != SourceTable.Kind.INTERNAL)
                .toList();
        if (listed.isEmpty()) {
            throw new CommandException(
                    "The database has no table that this user may read; check the database's name and the user's grants.");
        }
        String home = listed.stream().anyMatch(table -> table.schema().equals(schema.defaultSchema()))
                ? schema.defaultSchema()
                : Outline.commonest(listed.stream().map(SourceTable::schema));
        return new Introspection(new Outline(name, schema.dialect(), home)).describe(listed);
    }

    private Outline describe(List<SourceTable> listed) {
        for (SourceTable source : listed) {
            outline.addTable(source.schema(), source.name()).ifPresent(table -> describe(source, table));
        }
        tables.forEach((source, table) -> source.references().forEach(reference -> addRef(table, reference)));
        new Exposure(tables, Engine.of(outline.dialect())).spread();
        return outline;
    }

    private void describe(SourceTable source, TableOutline table) {
        for (SourceColumn stored : source.columns()) {
            table.addColumn(stored.name(), type(stored)).ifPresent(column -> {
                column.nullable = stored.nullable();
                column.meaning = requireNonNullElse(stored.comment(), "");
                column.allowed = stored.labels();
            });
        }
        if (table.columns().isEmpty()) {
            outline.tables.remove(table.name);
            return;
        }
        table.purpose = requireNonNullElse(source.comment(), "");
        table.primaryKey = table.spell(source.primaryKey());
        source.uniqueKeys().forEach(key -> table.uniqueKeys.add(table.spell(key)));
        source.checks().forEach(check -> CheckedValues.apply(check, table));
        tables.put(source, table);
        byName.put(key(source.schema(), source.name()), table);
    }

    /** SQLite takes any words for a type, and goes by what they contain. */
    private String type(SourceColumn column) {
        String declared = column.declaredType().toLowerCase(Locale.ROOT);
        if (outline.dialect() != Dialect.SQLITE || column.type() != ColumnType.OTHER) {
            return declared;
        }
        if (declared.contains("int")) {
            return "integer";
        }
        if (Stream.of("char", "clob", "text").anyMatch(declared::contains)) {
            return "text";
        }
        return Stream.of("real", "floa", "doub").anyMatch(declared::contains) ? "real" : declared;
    }

    private void addRef(TableOutline table, SourceTable.Reference reference) {
        TableOutline target = byName.get(key(reference.toSchema(), reference.toTable()));
        if (target == null) {
            outline.omit("Ref from " + table.name + " to " + reference.toTable(), "that table is not in the contract");
        } else {
            List<String> to = reference.toColumns().isEmpty() ? target.primaryKey : reference.toColumns();
            table.addRef(reference.columns(), target, to);
        }
    }

    /** SQLite and DuckDB give a foreign key's target as it was typed. */
    private List<String> key(String schema, String table) {
        return List.of(schema, outline.dialect() == Dialect.POSTGRESQL ? table : table.toLowerCase(Locale.ROOT));
    }
}
