package dev.candor.model.context;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.text.Resources;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names and values as a query must write them. Models copy what they see, so quotes appear only where needed. */
record Spelling(Contract contract) {
    private static final Pattern LOWER_CASE_NAME = Pattern.compile("[a-z_][a-z0-9_]*");
    private static final Pattern ANY_CASE_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final int SAMPLES = 3;
    private static final Set<String> RESERVED = Set.copyOf(Resources.lines(Spelling.class, "reserved-words.txt"));

    String name(String name) {
        Pattern bare = switch (contract.dialect()) {
            case POSTGRESQL -> LOWER_CASE_NAME;
            case SQLITE, DUCKDB -> ANY_CASE_NAME;
        };
        if (bare.matcher(name).matches() && !RESERVED.contains(name.toLowerCase(Locale.ROOT))) {
            return name;
        }
        return SqlNames.quoted(name);
    }

    String names(List<String> names) {
        return names.stream().map(this::name).collect(Collectors.joining(", "));
    }

    String table(String name) {
        Table table = contract.table(name);
        String schema = table.schema();
        return schema == null ? name(table.relation()) : name(schema) + "." + name(table.relation());
    }

    String column(ColumnRef column) {
        return table(column.table()) + "." + name(column.column());
    }

    String value(ColumnRef column, String value) {
        ColumnType type = contract.column(column).type();
        String line = CONTROL.matcher(value).replaceAll(" ");
        return type.numeric() || type == ColumnType.BOOLEAN ? line : "'" + line.replace("'", "''") + "'";
    }

    String values(ColumnRef column, List<String> values) {
        return values.stream().map(value -> value(column, value)).collect(Collectors.joining(", "));
    }

    /** A few values, which show how the others are written. */
    String someValues(ColumnRef column, List<String> values) {
        return values(column, values.stream().limit(SAMPLES).toList()) + " and others";
    }
}
