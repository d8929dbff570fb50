package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Clearance;
import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Describes a table as commented DDL, the form of schema that models have read most. */
record TableEntries(Access access, Clearance clearance, Spelling spelling) {
    private static final String COMMENT = " -- ";
    /** The rest are shown when a question names them. */
    private static final int MOST_ALLOWED_LISTED = 20;

    /** A column or a constraint, which a comma must follow before its comment. */
    private record Line(String definition, String comment) {}

    Entry of(Table table) {
        if (!table.certified()) {
            // Its other names help to find it, so that a question on it can be refused for the right reason.
            var about = new Entry.About(names(table), "");
            return new Entry(
                    Entry.Kind.UNCERTIFIED, table.name(), "- " + spelling.table(table.name()), about, List.of());
        }
        var about = new Entry.About(names(table), details(table));
        return new Entry(Entry.Kind.TABLE, table.name(), ddl(table), about, List.of(table.name()));
    }

    private String names(Table table) {
        return table.name() + ", " + String.join(", ", clearance.each(table.synonyms(), table.name()));
    }

    private String details(Table table) {
        var details = new StringJoiner(", ");
        clearance.prose(table.purpose(), table.name()).ifPresent(details::add);
        for (ColumnRef ref : visibleColumns(table)) {
            Column column = table.column(ref.column());
            details.add(column.name());
            if (!access.withholds(ref)) {
                clearance.each(column.synonyms(), table.name()).forEach(details::add);
                clearance.prose(column.meaning(), table.name()).ifPresent(details::add);
            }
        }
        return details.toString();
    }

    private String ddl(Table table) {
        var notes = new Notes();
        clearance.prose(table.purpose(), table.name()).ifPresent(notes::add);
        notes.addList("Also called", clearance.each(table.synonyms(), table.name()));
        clearance.each(table.invariants(), table.name()).forEach(notes::add);

        List<Line> lines = new ArrayList<>();
        List<ForeignKey> keys = JoinGraph.usableKeys(access, table);
        visibleColumns(table).forEach(column -> lines.add(column(column, keys)));
        constraints(table, keys).forEach(constraint -> lines.add(new Line(constraint, "")));

        var ddl = new StringJoiner("\n");
        ddl.add("CREATE TABLE " + spelling.table(table.name()) + " (" + notes.after(COMMENT));
        for (int i = 0; i < lines.size(); i++) {
            String comma = i < lines.size() - 1 ? "," : "";
            ddl.add(" " + lines.get(i).definition() + comma + lines.get(i).comment());
        }
        return ddl.add(");").toString();
    }

    private Line column(ColumnRef ref, List<ForeignKey> keys) {
        String name = spelling.name(ref.column());
        if (access.withholds(ref)) {
            return new Line(name, COMMENT + "SENSITIVE: cannot be used.");
        }
        Table table = access.contract().table(ref.table());
        Column column = table.column(ref.column());
        List<String> alone = List.of(column.name());
        var definition = new StringJoiner(" ").add(name).add(column.declaredType());
        if (table.primaryKey().equals(alone)) {
            definition.add("PRIMARY KEY");
        } else if (!column.nullable()) {
            definition.add("NOT NULL");
        }
        if (table.uniqueKeys().contains(alone)) {
            definition.add("UNIQUE");
        }
        keys.stream().filter(key -> key.columns().equals(alone)).forEach(key -> definition.add(reference(key)));
        return new Line(definition.toString(), notes(ref, column).after(COMMENT));
    }

    private Notes notes(ColumnRef ref, Column column) {
        var notes = new Notes();
        clearance.prose(column.meaning(), ref.table()).ifPresent(notes::add);
        notes.addList("Also called", clearance.each(column.synonyms(), ref.table()));
        notes.add("Unit", column.unit());
        if (Clearance.showsValues(access, ref)) {
            notes.add("Min", column.min() == null ? null : column.min().toPlainString());
            notes.add("Max", column.max() == null ? null : column.max().toPlainString());
            notes.add("One of", allowed(ref, column.allowed()));
        }
        return notes;
    }

    private @Nullable String allowed(ColumnRef column, List<String> values) {
        if (values.size() <= MOST_ALLOWED_LISTED) {
            return values.isEmpty() ? null : spelling.values(column, values);
        }
        return spelling.someValues(column, values);
    }

    /** The keys of several columns. A key of one is written on its column. */
    private List<String> constraints(Table table, List<ForeignKey> keys) {
        Predicate<List<String>> shown =
                columns -> columns.size() > 1 && JoinGraph.readable(access, table.name(), columns);
        List<String> constraints = new ArrayList<>();
        if (shown.test(table.primaryKey())) {
            constraints.add("PRIMARY KEY (" + spelling.names(table.primaryKey()) + ")");
        }
        table.uniqueKeys().stream()
                .filter(shown)
                .forEach(key -> constraints.add("UNIQUE (" + spelling.names(key) + ")"));
        keys.stream()
                .filter(key -> shown.test(key.columns()))
                .forEach(key ->
                        constraints.add("FOREIGN KEY (" + spelling.names(key.columns()) + ") " + reference(key)));
        return constraints;
    }

    private String reference(ForeignKey key) {
        return "REFERENCES " + spelling.table(key.toTable()) + "(" + spelling.names(key.toColumns()) + ")";
    }

    private List<ColumnRef> visibleColumns(Table table) {
        return table.columns().keySet().stream()
                .map(column -> new ColumnRef(table.name(), column))
                .filter(access::sees)
                .toList();
    }
}
