package dev.candor.cli.introspect;

import dev.candor.cli.introspect.Definition.Token;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.PersonalData;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ColumnType;
import dev.candor.guard.dialect.Engine;
import dev.candor.warehouse.SourceColumn;
import dev.candor.warehouse.SourceTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Withholds the columns of one view that may show something sensitive, or that cannot be traced. */
final class ViewExposure {
    /** A name after any other word is an alias. */
    private static final Set<String> BEFORE_A_COLUMN = Set.of(
            "select",
            "distinct",
            "by",
            "on",
            "where",
            "having",
            "and",
            "or",
            "not",
            "when",
            "then",
            "else",
            "from",
            "join");

    private static final List<String> CONVERSIONS = List.of("cast", "try_cast", "::", "to_number", "to_date");

    private record Secret(String name, ColumnType kind) {}

    private final Definition sql;
    private final Engine engine;
    private final ViewSql view;

    private final Set<String> inputColumns;
    private final boolean wholeRows;
    private final List<Secret> secrets = new ArrayList<>();

    ViewExposure(Definition sql, Engine engine, List<TableOutline> inputs) {
        this.sql = sql;
        this.engine = engine;
        this.view = new ViewSql(sql, engine);

        this.inputColumns = inputs.stream()
                .flatMap(input -> input.columns().stream())
                .map(column -> lower(column.name))
                .collect(Collectors.toSet());
        Set<String> names = sql.names();
        this.wholeRows = view.readsWholeRows(inputColumns);
        inputs.stream()
                .flatMap(input -> input.sensitive().stream())
                .filter(input -> wholeRows || names.contains(lower(input.name)))
                .forEach(input -> secrets.add(new Secret(input.name, input.kind())));
    }

    void withhold(SourceTable source, TableOutline table) {
        addUnlistedSecrets(source);
        Set<String> withheld = new HashSet<>();
        List<SourceColumn> columns = source.columns();
        List<Definition> items = view.items(columns.size());
        for (int position = 0; position < columns.size(); position++) {
            Definition item = items.get(position);
            // An item may use the alias of an earlier one.
            Definition making = Collections.disjoint(item.names(), withheld) ? item : sql;
            ColumnOutline column = table.column(columns.get(position).name()).orElse(null);
            if (column != null) {
                withhold(column, making);
            }
            if (column == null || column.sensitive()) {
                withheld.add(lower(item.last().text()));
            }
        }
    }

    /** {@code making} is the column's own item or, where that may not tell all, the whole view. */
    private void withhold(ColumnOutline column, Definition making) {
        boolean untouched = !renames(sql, column.name) && inputColumns.contains(lower(column.name));
        column.withholdAsMadeFrom(shownBy(column, making, untouched));
        if (untouched && !view.hasStrangeCallInFrom()) {
            return;
        }
        List<String> calls = (making.equals(sql) ? view : new ViewSql(making, engine)).strangeCalls();
        column.withholdAsMadeFrom(
                calls.stream().map(call -> "whatever " + call + "() reads").toList());
    }

    /** A view may read tables that this user cannot, whose columns are known only by the names in its SQL. */
    private void addUnlistedSecrets(SourceTable source) {
        List<String> tables = view.tableNames();
        Set<String> known = new HashSet<>(inputColumns);
        known.addAll(tables);
        known.add(lower(source.name()));
        for (String name : view.valueNames()) {
            if (!known.contains(name)
                    && PersonalData.guess(String.join(" ", tables), name, "text")
                            .isPresent()) {
                secrets.add(new Secret(name, ColumnType.TEXT));
            }
        }
    }

    private List<String> shownBy(ColumnOutline column, Definition making, boolean untouched) {
        Set<String> named = making.names();
        return secrets.stream()
                .filter(secret -> wholeRows || named.contains(lower(secret.name())))
                .filter(secret ->
                        untouched ? secret.name().equalsIgnoreCase(column.name) : couldHold(column, secret, making))
                .map(Secret::name)
                .toList();
    }

    /** A sum or a count over rows that have names does not show the names, but a phone number may be cast to a number. */
    private static boolean couldHold(ColumnOutline column, Secret secret, Definition making) {
        boolean anything = column.kind() == ColumnType.TEXT || column.kind() == ColumnType.OTHER;
        boolean converted = making.names().contains(lower(secret.name()))
                && CONVERSIONS.stream().anyMatch(making::has);
        return anything
                || converted
                || secret.kind().temporal()
                || (secret.kind().numeric() && column.kind().numeric());
    }

    /** Whether a column of this name could be anything but the input column of the same name. */
    private static boolean renames(Definition view, String name) {
        if (view.has("union")) {
            return true;
        }
        for (int index = 0; index < view.tokens().size(); index++) {
            Token before = view.at(index - 1);
            boolean aliased = before.is(")")
                    || (before.kind() != Definition.Kind.SIGN
                            && BEFORE_A_COLUMN.stream().noneMatch(before::is));
            // SQLite takes a string for an alias.
            if (view.at(index).text().equalsIgnoreCase(name) && (aliased || inColumnList(view, index))) {
                return true;
            }
        }
        return false;
    }

    /** As in {@code v (a, b) AS SELECT}, {@code WITH w (a, b) AS (} or {@code (...) t (a, b)}. */
    private static boolean inColumnList(Definition view, int index) {
        int open = index - 1;
        while (view.at(open).is(",") && view.at(open - 1).isName()) {
            open -= 2;
        }
        Token beforeName = view.at(view.at(open - 2).is(".") ? open - 4 : open - 2);
        return view.at(open).is("(")
                && view.at(open - 1).isName()
                && BEFORE_A_COLUMN.stream().noneMatch(view.at(open - 1)::is)
                && (beforeName.is(")")
                        || (beforeName.isName() && BEFORE_A_COLUMN.stream().noneMatch(beforeName::is)));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
