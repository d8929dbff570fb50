package dev.candor.planner.resolve.names;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.metrics.Offering;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A contract's names as one caller may know them. Every lookup for a question goes through here. */
public final class Lexicon {
    private final Access access;
    private final Vocabulary vocabulary;
    private final DataNames data;
    private final Predicate<String> seesWholeTable;
    private final Map<String, Metric> metrics;
    private final Map<String, Dimension> dimensions;

    public Lexicon(
            Access access, Offering offering, Vocabulary vocabulary, DataNames data, Predicate<String> seesWholeTable) {
        this.access = access;
        this.vocabulary = vocabulary;
        this.data = data;
        this.seesWholeTable = seesWholeTable;
        this.metrics = offering.metrics();
        this.dimensions = offering.dimensions();
    }

    public Access access() {
        return access;
    }

    public DataNames data() {
        return data;
    }

    public Collection<Metric> metrics() {
        return metrics.values();
    }

    public Collection<Dimension> dimensions() {
        return dimensions.values();
    }

    public Metric metric(String name) {
        return requireNonNull(metrics.get(name), name);
    }

    public Dimension dimension(String name) {
        return requireNonNull(dimensions.get(name), name);
    }

    public <T extends Name> List<T> names(String key, Class<T> kind) {
        return vocabulary.get(key).stream()
                .filter(kind::isInstance)
                .filter(this::visible)
                .map(kind::cast)
                .toList();
    }

    public List<Table> tables(String key) {
        return data.tables(key).stream().filter(access::sees).toList();
    }

    public boolean namesData(String key) {
        return !tables(key).isEmpty()
                || data.openColumns(key).stream().anyMatch(access::sees)
                || data.sensitiveColumns(key).stream().anyMatch(access::sees);
    }

    /** Whether a value that is not known here can be taken not to exist. */
    public boolean knowsEveryValue(Dimension dimension) {
        boolean declared =
                !access.contract().column(dimension.column()).allowed().isEmpty();
        return declared || (vocabulary.fullyProfiled(dimension.name()) && mayUseProfile(dimension));
    }

    /** Stored values that sort near the key. */
    public List<String> valuesAround(String key) {
        return dimensions.keySet().stream()
                .flatMap(dimension -> vocabulary.valuesAround(dimension, key))
                .filter(this::visible)
                .map(Name.Value::stored)
                .toList();
    }

    private boolean visible(Name name) {
        if (name instanceof Name.OfDimension named) {
            Dimension dimension = dimensions.get(named.dimension());
            if (dimension != null && name instanceof Name.Value value && value.profiled()) {
                return mayUseProfile(dimension) || isOwnClaim(dimension.column(), value.stored());
            }
            return dimension != null;
        }
        return name instanceof Name.OfMetric named && metrics.containsKey(named.metric());
    }

    /** A caller whose rows are picked by this very value learns nothing from its being recognised. */
    private boolean isOwnClaim(ColumnRef column, String value) {
        String filter = access.role().rowFilters().getOrDefault(column.table(), "");
        return filter.contains(column.column())
                && access.caller().claims().entrySet().stream()
                        .anyMatch(claim -> filter.contains(":" + claim.getKey())
                                && claim.getValue().contains(value));
    }

    private boolean mayUseProfile(Dimension dimension) {
        return seesWholeTable.test(dimension.column().table());
    }
}
