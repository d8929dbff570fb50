package dev.candor.cli.introspect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.cli.introspect.Definition.Token;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ColumnType;
import dev.candor.contract.ForeignKey;
import dev.candor.text.Words;
import dev.candor.warehouse.SourceColumn;
import dev.candor.warehouse.SourceTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows sensitive columns to wherever they may show under another name. In doubt, it withholds. */
final class Exposure {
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

    private final Map<SourceTable, TableOutline> tables;
    private final Map<String, List<TableOutline>> byRelation = new HashMap<>();
    private final Map<String, TableOutline> byName = new HashMap<>();

    Exposure(Map<SourceTable, TableOutline> tables) {
        this.tables = tables;
        tables.forEach((source, table) -> {
            byName.put(table.name, table);
            byRelation
                    .computeIfAbsent(lower(source.name()), unused -> new ArrayList<>())
                    .add(table);
        });
    }

    /** Repeats until nothing changes, because views read views. */
    void spread() {
        long before;
        do {
            before = withheld();
            tables.forEach((source, table) -> {
                followRefs(table);
                followCopies(source, table);
                if (source.definition() != null) {
                    followView(Definition.of(source.definition()), table);
                }
            });
        } while (withheld() > before);
    }

    private long withheld() {
        return tables.values().stream()
                .mapToLong(table -> table.sensitive().size())
                .sum();
    }

    private void followRefs(TableOutline table) {
        for (ForeignKey ref : table.refs) {
            for (int index = 0; index < ref.columns().size(); index++) {
                ColumnOutline own = table.column(ref.columns().get(index)).orElseThrow();
                requireNonNull(byName.get(ref.toTable()))
                        .column(ref.toColumns().get(index))
                        .filter(target -> target.sensitive() && !own.sensitive())
                        .ifPresent(target -> own.withhold("repeats " + ref.toTable() + "." + target.name));
            }
        }
    }

    private static void followCopies(SourceTable source, TableOutline table) {
        for (SourceColumn stored : source.columns()) {
            // A trigger may fill a search vector from any column.
            boolean searchVector = stored.declaredType().equals("tsvector") && stored.computedBy() == null;
            if (searchVector || stored.computedBy() != null) {
                Set<String> inputs = Definition.of(requireNonNullElse(stored.computedBy(), ""))
                        .ofColumn(stored.name())
                        .names();
                List<ColumnOutline> copied = table.sensitive().stream()
                        .filter(input -> searchVector || inputs.contains(lower(input.name)))
                        .toList();
                table.column(stored.name()).ifPresent(column -> withhold(column, copied));
            }
        }
    }

    private void followView(Definition view, TableOutline table) {
        Set<String> names = view.names();
        List<TableOutline> inputs = names.stream()
                .sorted()
                .flatMap(name -> byRelation.getOrDefault(name, List.of()).stream())
                .filter(input -> !input.name.equals(table.name))
                .toList();
        boolean wholeRows = readsWholeRows(view);
        List<ColumnOutline> read = inputs.stream()
                .flatMap(input -> input.sensitive().stream())
                .filter(input -> wholeRows || names.contains(lower(input.name)))
                .toList();
        for (ColumnOutline column : table.columns()) {
            boolean untouched = !renames(view, column.name)
                    && inputs.stream()
                            .anyMatch(input -> input.column(column.name).isPresent());
            withhold(
                    column,
                    read.stream()
                            .filter(input ->
                                    untouched ? input.name.equalsIgnoreCase(column.name) : couldHold(column, input))
                            .toList());
        }
    }

    private static boolean readsWholeRows(Definition view) {
        return IntStream.range(0, view.tokens().size())
                .anyMatch(index ->
                        (view.at(index).is("columns") && view.at(index + 1).is("("))
                                || (view.at(index).is("*")
                                        && Stream.of("select", "distinct", "all", ",", ".")
                                                .anyMatch(view.at(index - 1)::is)));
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
            if (view.at(index).names(name) && (aliased || inColumnList(view, index))) {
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

    /** A sum or a count over rows that have names does not show the names. */
    private static boolean couldHold(ColumnOutline column, ColumnOutline input) {
        boolean anything = column.kind() == ColumnType.TEXT || column.kind() == ColumnType.OTHER;
        return anything
                || input.kind().temporal()
                || (input.kind().numeric() && column.kind().numeric());
    }

    private static void withhold(ColumnOutline column, List<ColumnOutline> inputs) {
        if (!column.sensitive() && !inputs.isEmpty()) {
            List<String> some =
                    inputs.stream().map(input -> input.name).distinct().limit(3).toList();
            column.withhold("may be made from " + Words.list(some, "or"));
        }
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
