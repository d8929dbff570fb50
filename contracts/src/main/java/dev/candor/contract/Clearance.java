package dev.candor.contract;

import dev.candor.text.Phrases;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a contract's free texts a role's prompts and catalogue may hold. A text that names something hidden is left out
 * whole: with the name cut out, it would still tell of it.
 */
public final class Clearance {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cntrl}\\u0085\\u2028\\u2029]+");
    private static final Pattern LITERAL = Pattern.compile("'|(?<![\\w$])\\d");

    /**
     * A phrase to keep out of prompts.
     *
     * @param within if present, the phrase has innocent uses, and is secret only in a text on that table
     */
    private record Secret(@Nullable Table within) {}

    private final Access access;
    private final Set<String> visibleNames = new HashSet<>();
    private final Phrases<Secret> hidden = new Phrases<>();
    private final Phrases<Secret> unreadable = new Phrases<>();
    private final Phrases<Secret> valuesKeptOut = new Phrases<>();

    public Clearance(Access access, Collection<Metric> visibleMetrics, Collection<Dimension> visibleDimensions) {
        this.access = access;
        Contract contract = access.contract();
        Set<String> shown = new HashSet<>();
        visibleMetrics.forEach(metric -> shown.add(metric.name()));
        visibleDimensions.forEach(dimension -> shown.add(dimension.name()));
        shown.forEach(name -> visibleNames.add(Phrases.key(name)));
        contract.tables().values().stream().filter(access::sees).forEach(this::noteVisibleNames);

        contract.tables().values().forEach(this::noteSecrets);
        contract.metrics().keySet().forEach(this::hideUnlessVisible);
        contract.dimensions().keySet().forEach(this::hideUnlessVisible);
    }

    /** Whether a column's values may be sent to a provider. Those of a sensitive column never are, revealed or not. */
    public static boolean showsValues(Access access, ColumnRef ref) {
        Column column = access.contract().column(ref);
        return access.mayRead(ref) && column.promptValues() && !column.sensitive();
    }

    public static String oneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }

    /** The text on one line, if it is clear. {@code table} is the one that it was written on, if any. */
    public Optional<String> prose(@Nullable String text, @Nullable String table) {
        return Optional.ofNullable(text)
                .filter(written -> !written.isBlank() && !mentions(hidden, written, table))
                .map(Clearance::oneLine);
    }

    public List<String> each(Collection<String> texts, @Nullable String table) {
        return texts.stream().flatMap(text -> prose(text, table).stream()).toList();
    }

    /** As {@link #prose}, and the SQL must be fit to copy, and hold no literal that may be a value kept out. */
    public Optional<String> sql(String sql, @Nullable String table) {
        boolean mayHoldValue = LITERAL.matcher(sql).find() && mentions(valuesKeptOut, sql, table);
        if (mayHoldValue || mentions(unreadable, sql, table)) {
            return Optional.empty();
        }
        // A line comment would swallow the rest if the lines were joined.
        return prose(sql, table).map(line -> sql.contains("--") ? sql.strip() : line);
    }

    private void noteVisibleNames(Table table) {
        visibleNames.add(Phrases.key(table.relation()));
        for (String column : table.columns().keySet()) {
            if (access.sees(new ColumnRef(table.name(), column))) {
                visibleNames.add(Phrases.key(column));
            }
        }
    }

    private void noteSecrets(Table table) {
        if (access.sees(table)) {
            if (!table.certified()) {
                unreadable.put(table.relation(), new Secret(null));
            }
            table.columns().values().forEach(column -> noteSecrets(table, column));
            return;
        }
        hidden.put(table.relation(), new Secret(null));
        table.synonyms().forEach(this::hideUnlessVisible);
        // Without its table's name, a column that is called by one common word, such as `month`, tells nothing.
        table.columns().keySet().stream()
                .filter(column -> Phrases.words(column).size() > 1)
                .forEach(this::hideUnlessVisible);
    }

    private void noteSecrets(Table table, Column column) {
        var ref = new ColumnRef(table.name(), column.name());
        var onThisTable = new Secret(table);
        if (!access.sees(ref)) {
            hidden.put(column.name(), onThisTable);
            hideUnlessVisible(column.name());
            column.synonyms().forEach(this::hideUnlessVisible);
        } else if (access.withholds(ref)) {
            unreadable.put(column.name(), onThisTable);
        }
        if (!showsValues(access, ref)) {
            valuesKeptOut.put(column.name(), onThisTable);
            column.allowed().forEach(value -> hidden.put(value, onThisTable));
            column.allowed().stream()
                    .filter(value -> value.length() >= Phrases.SHORTEST_DISTINCTIVE)
                    .forEach(this::hideUnlessVisible);
        }
    }

    private void hideUnlessVisible(String phrase) {
        if (!visibleNames.contains(Phrases.key(phrase))) {
            hidden.put(phrase, new Secret(null));
        }
    }

    private static boolean mentions(Phrases<Secret> secrets, String text, @Nullable String table) {
        return secrets.foundIn(text).stream()
                .map(Secret::within)
                .anyMatch(within -> within == null || within.name().equals(table) || names(text, within));
    }

    private static boolean names(String text, Table table) {
        var name = new Phrases<String>();
        name.put(table.relation(), table.name());
        return !name.foundIn(text).isEmpty();
    }
}
