package dev.candor.planner.resolve.names;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Column;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.message.Profile;
import dev.candor.planner.resolve.grammar.Phrases;
import dev.candor.planner.resolve.grammar.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every phrase that names a metric, a dimension or a dimension's value, whoever may see it. */
public final class Vocabulary {
    /** How many values to either side of a misspelt one, in the alphabet, are worth comparing with it. */
    private static final int NEIGHBOURS = 12;

    private final Phrases<Name> names = new Phrases<>();
    private final Map<String, TreeMap<String, Name.Value>> valuesByDimension = new HashMap<>();
    private final Set<String> fullyProfiled = new HashSet<>();

    public Vocabulary(Contract contract, @Nullable Profile profile) {
        contract.metrics().values().forEach(this::addMetric);
        for (Dimension dimension : contract.dimensions().values()) {
            addDimension(dimension);
            addDeclaredValues(dimension, contract.column(dimension.column()));
            Optional.ofNullable(profile)
                    .flatMap(known -> known.valuesOf(dimension.column()))
                    .ifPresent(values -> addProfiledValues(dimension, values));
        }
    }

    /** The ways that the contract writes a metric, its label first. */
    public static List<String> namesOf(Metric metric) {
        return Stream.concat(Stream.of(metric.label(), metric.name()), metric.synonyms().stream())
                .toList();
    }

    /** A dimension as a sentence would name it. */
    public static String labelOf(Dimension dimension) {
        return requireNonNullElse(dimension.label(), dimension.name().replace('_', ' '));
    }

    Set<Name> get(String key) {
        return names.get(key);
    }

    boolean fullyProfiled(String dimension) {
        return fullyProfiled.contains(dimension);
    }

    Stream<Name.Value> valuesAround(String dimension, String key) {
        TreeMap<String, Name.Value> values = valuesByDimension.getOrDefault(dimension, new TreeMap<>());
        // Iterators, because a stream over part of a TreeMap counts the whole part first.
        return Stream.of(values.headMap(key, false).descendingMap(), values.tailMap(key, true))
                .map(side -> side.values().iterator())
                .flatMap(side -> Stream.generate(() -> side)
                        .limit(NEIGHBOURS)
                        .takeWhile(Iterator::hasNext)
                        .map(Iterator::next));
    }

    private void addMetric(Metric metric) {
        for (String written : namesOf(metric)) {
            String key = Text.keyOf(written);
            var whole = new Name.WholeMetric(metric.name());
            names.add(key, whole);
            Inflections.singular(key)
                    .ifPresentOrElse(
                            singular -> names.add(singular, new Name.SingularMetric(metric.name())),
                            () -> names.add(key + "s", whole));
            addParts(metric, key);
        }
    }

    private void addParts(Metric metric, String key) {
        int space = key.indexOf(' ');
        String tail = key.substring(space + 1);
        for (String form : space < 0 ? List.<String>of() : Inflections.tails(tail)) {
            names.add(key.substring(0, space), new Name.MetricHead(metric.name(), tail));
            names.add(form, new Name.MetricTail(metric.name(), tail));
        }
    }

    private void addDimension(Dimension dimension) {
        List<String> keys =
                new ArrayList<>(List.of(Inflections.keyOfIdentifier(dimension.name()), Text.keyOf(labelOf(dimension))));
        dimension.synonyms().forEach(synonym -> keys.add(Text.keyOf(synonym)));
        // "Billing country" says which dimension it is, and "name" does not.
        String column = Inflections.keyOfIdentifier(dimension.column().column());
        if (column.contains(" ")) {
            keys.add(column);
        }
        for (String key : keys) {
            names.add(key, new Name.SingularDimension(dimension.name()));
            Inflections.plurals(key).forEach(plural -> names.add(plural, new Name.PluralDimension(dimension.name())));
        }
    }

    private void addDeclaredValues(Dimension dimension, Column column) {
        column.allowed().forEach(stored -> addValue(stored, new Name.Value(dimension.name(), stored, false)));
        dimension.valueSynonyms().forEach((stored, synonyms) -> {
            var value = new Name.Value(dimension.name(), stored, false);
            addValue(stored, value);
            synonyms.forEach(synonym -> addValue(synonym, value));
        });
    }

    private void addProfiledValues(Dimension dimension, Profile.Values profiled) {
        profiled.values().forEach(stored -> addValue(stored, new Name.Value(dimension.name(), stored, true)));
        if (profiled.complete()) {
            fullyProfiled.add(dimension.name());
        }
    }

    private void addValue(String written, Name.Value value) {
        String key = Text.keyOf(written);
        names.add(key, value);
        valuesByDimension
                .computeIfAbsent(value.dimension(), unused -> new TreeMap<>())
                .putIfAbsent(key, value);
    }
}
