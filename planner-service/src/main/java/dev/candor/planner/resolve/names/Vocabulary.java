package dev.candor.planner.resolve.names;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Column;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.message.Profile;
import dev.candor.planner.resolve.grammar.Meanings;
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

    private final Meanings<Name> names = new Meanings<>();
    private final Map<String, TreeMap<String, Name.Value>> valuesByDimension = new HashMap<>();
    private final Set<String> fullyProfiled = new HashSet<>();

    public Vocabulary(Contract contract, @Nullable Profile profile) {
        contract.metrics().values().forEach(metric -> addMetric(metric, rowNouns(contract, metric)));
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

    /** The plurals of every name of the metric's table. */
    private static List<String> rowNouns(Contract contract, Metric metric) {
        return Stream.ofNullable(metric.table())
                .map(contract::table)
                .flatMap(table -> Stream.concat(Stream.of(table.relation()), table.synonyms().stream()))
                .flatMap(name -> Inflections.plurals(Inflections.keyOfIdentifier(name)).stream())
                .toList();
    }

    private void addMetric(Metric metric, List<String> rowNouns) {
        for (String written : namesOf(metric)) {
            String key = Text.keyOf(written);
            var whole = new Name.WholeMetric(metric.name());
            names.add(key, whole);
            Inflections.singular(key)
                    .ifPresentOrElse(
                            singular -> names.add(singular, new Name.SingularMetric(metric.name())),
                            () -> Inflections.plurals(key).forEach(plural -> names.add(plural, whole)));
            addParts(metric, key, rowNouns);
        }
    }

    private void addParts(Metric metric, String key, List<String> rowNouns) {
        String[] parts = key.split(" ", 2);
        if (parts.length < 2) {
            return;
        }
        // Where a track is also called a song, "tracks in stock" is also "songs in stock".
        List<String> heads = rowNouns.contains(parts[0]) ? rowNouns : List.of(parts[0]);
        for (String form : Inflections.tails(parts[1])) {
            heads.forEach(head -> names.add(head, new Name.MetricHead(metric.name(), parts[1])));
            names.add(form, new Name.MetricTail(metric.name(), parts[1]));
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
        // One word in the plural is too often something else, as Queens is to Queen.
        if (key.contains(" ") && !key.endsWith("s")) {
            names.add(key + "s", value);
        }
        valuesByDimension
                .computeIfAbsent(value.dimension(), unused -> new TreeMap<>())
                .putIfAbsent(key, value);
    }
}
