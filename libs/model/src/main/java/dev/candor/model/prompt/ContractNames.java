package dev.candor.model.prompt;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds what a model means by a name, which it may have quoted or put in another case. Nothing hidden is found. */
public record ContractNames(Access access) {

    public Optional<Table> table(String written) {
        String name = unquoted(written);
        Map<String, Table> tables = access.contract().tables();
        return Optional.ofNullable(tables.get(name))
                .or(() -> tables.values().stream()
                        .filter(table -> table.name().equalsIgnoreCase(name))
                        .findFirst())
                .filter(access::sees);
    }

    /** A name with no table before it may be that of several columns. */
    List<ColumnRef> columns(String written) {
        String name = unquoted(written);
        return access.contract().tables().values().stream()
                .flatMap(table -> table.columns().keySet().stream().map(column -> new ColumnRef(table.name(), column)))
                .filter(column -> name.equalsIgnoreCase(column.column()) || name.equalsIgnoreCase(column.toString()))
                .filter(access::sees)
                .toList();
    }

    /** The table that is named, or else those of the columns that are. */
    List<Table> tablesBehind(String written) {
        return table(written)
                .map(List::of)
                .orElseGet(() -> columns(written).stream()
                        .map(column -> access.contract().table(column.table()))
                        .toList());
    }

    private static String unquoted(String written) {
        return written.replace("\"", "");
    }
}
