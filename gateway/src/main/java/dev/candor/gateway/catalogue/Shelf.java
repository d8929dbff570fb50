package dev.candor.gateway.catalogue;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Access;
import dev.candor.contract.Clearance;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.Role;
import dev.candor.contract.Table;
import dev.candor.gateway.Problem;
import dev.candor.message.Caller;
import dev.candor.metrics.Offering;
import dev.candor.metrics.Rulebook;
import dev.candor.text.Suggestions;
import dev.candor.text.Words;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a contract as one role sees it. What the role hides is not here, by name or by mention. */
public final class Shelf {
    private final Access access;
    private final Rulebook rulebook;
    private final Map<String, Table> tables;
    private final Map<String, Metric> metrics;
    private final Map<String, Dimension> dimensions;
    private final Clearance clearance;

    Shelf(Contract contract, Role role) {
        access = new Access(contract, role, Caller.ANONYMOUS);
        rulebook = Rulebook.of(contract);
        Offering offering = rulebook.metrics().offeredTo(access);
        metrics = offering.metrics();
        dimensions = offering.dimensions();
        clearance = new Clearance(access, metrics.values(), dimensions.values());
        tables = new LinkedHashMap<>(contract.tables());
        tables.values().removeIf(table -> !access.sees(table));
    }

    public TablePages tables() {
        return new TablePages(this);
    }

    public MetricPages metrics() {
        return new MetricPages(this);
    }

    public LineagePages lineage() {
        return new LineagePages(this);
    }

    /** The role's access, with no caller's claims. */
    Access access() {
        return access;
    }

    Rulebook rulebook() {
        return rulebook;
    }

    <T> Page<T> page(T content) {
        return new Page<>(access.contract().name(), access.contract().version(), content);
    }

    Collection<Table> visibleTables() {
        return tables.values();
    }

    Collection<Metric> visibleMetrics() {
        return metrics.values();
    }

    Table table(String name) {
        return find("table", name, tables);
    }

    Metric metric(String name) {
        return find("metric", name, metrics);
    }

    Dimension dimension(String name) {
        return find("dimension", name, dimensions);
    }

    /** The text, unless it names something hidden. {@code table} is the one that it was written on, if any. */
    @Nullable
    String prose(@Nullable String text, @Nullable String table) {
        return clearance.prose(text, table).orElse(null);
    }

    List<String> prose(List<String> texts, @Nullable String table) {
        return clearance.each(texts, table);
    }

    boolean isClear(String text) {
        return clearance.prose(text, null).isPresent();
    }

    /** Whether any of the texts holds {@code wanted}, whatever its case and accents. Nothing wanted is always held. */
    static boolean holds(@Nullable String wanted, Stream<@Nullable String> texts) {
        String folded = Words.fold(requireNonNullElse(wanted, ""));
        return texts.anyMatch(text -> text != null && Words.fold(text).contains(folded));
    }

    private static <T> T find(String kind, String name, Map<String, T> known) {
        List<String> alike = known.containsKey(name)
                ? List.of(name)
                : known.keySet().stream().filter(name::equalsIgnoreCase).toList();
        if (alike.size() != 1) {
            throw Problem.notFound(
                    "The " + kind + " `" + name + "` is not in the contract." + Suggestions.hint(name, known.keySet()));
        }
        return requireNonNull(known.get(alike.get(0)));
    }
}
