package dev.candor.cli.outline;

import static java.util.Objects.requireNonNull;

import dev.candor.cli.outline.Outline.DimensionOutline;
import dev.candor.contract.ColumnRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Gives an outline metrics that count its tables' rows, so that a first question needs no model. */
public final class RowCounts {
    private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]*");
    private static final Pattern WORD_BREAK = Pattern.compile("_+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** A table with such a column keeps deleted rows or past versions, which nobody means to count. */
    private static final Pattern HISTORY = Pattern.compile(
            ".*(delet|archiv|discard|remov|(valid|effective) ?(from|to|until|date)|is ?current|current ?flag).*");

    /** Whoever asks for "sales" or "inventory" wants an amount, so these names must not stand for a count. */
    private static final Pattern AMOUNT = Pattern.compile(
            "(.* )?(sale|revenue|income|profit|earning|cost|expense|spend|budget|balance|price|fee|tax|payment|payout"
                    + "|charge|refund|discount|salary|salarie|payroll|inventory|stock|usage|traffic|hour|venda|receita)e?s?");

    private RowCounts() {}

    public static void addTo(Outline outline) {
        List<TableOutline> counted = outline.tables.values().stream()
                .filter(RowCounts::hasARowForEachThing)
                .toList();
        counted.forEach(table -> outline.metrics.put(nameOf(table), count(table)));
        for (TableOutline table : counted) {
            requireNonNull(outline.metrics.get(nameOf(table))).dimensions = addDimensions(table, outline);
        }
    }

    /** A key that includes a ref makes a link, a detail or a snapshot of something else. */
    private static boolean hasARowForEachThing(TableOutline table) {
        return PLAIN_NAME.matcher(table.name).matches()
                && !table.primaryKey.isEmpty()
                && table.refs.stream().allMatch(ref -> Collections.disjoint(ref.columns(), table.primaryKey))
                && table.columns().stream()
                        .noneMatch(column -> HISTORY.matcher(words(column.name)).matches());
    }

    private static MetricOutline count(TableOutline table) {
        String things = words(table.name);
        var metric = new MetricOutline();
        metric.label = "Number of " + things + " rows";
        metric.synonyms = AMOUNT.matcher(things).matches() ? List.of() : List.of(things);
        metric.table = table.name;
        metric.expr = "COUNT(*)";
        metric.whenNotToUse = "For an amount, or where some rows should not count.";
        return metric;
    }

    /** One for each open column whose values the database lists. */
    private static List<String> addDimensions(TableOutline table, Outline outline) {
        List<String> added = new ArrayList<>();
        for (ColumnOutline column : table.columns()) {
            String name = table.name + "_" + column.name;
            boolean free = !outline.metrics.containsKey(name) && !outline.dimensions.containsKey(name);
            if (!column.allowed.isEmpty()
                    && !column.sensitive()
                    && free
                    && PLAIN_NAME.matcher(name).matches()) {
                var ref = new ColumnRef(table.name, column.name);
                outline.dimensions.put(name, new DimensionOutline(ref, words(column.name), "", List.of()));
                added.add(name);
            }
        }
        return added;
    }

    private static String nameOf(TableOutline table) {
        return table.name + "_rows";
    }

    private static String words(String name) {
        return WORD_BREAK.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }
}
