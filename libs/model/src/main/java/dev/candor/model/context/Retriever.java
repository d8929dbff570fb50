package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Metric;
import dev.candor.model.context.Entry.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.LongHeap;

/** Chooses the part of a large contract that a question needs, within a budget of tokens. */
final class Retriever implements Chooser {
    private static final int MOST_TABLES = 200;
    /** The best tables, between which the ways to join are shown too. */
    private static final int ANCHORS = 10;

    private static final float NAMED_VALUE_BONUS = 0.5f;
    /** A query's tables join each other, so a table that joins a relevant one is likelier than its look-alike. */
    private static final float NEIGHBOUR_SHARE = 0.5f;

    /** The most entries of a kind. The vocabulary is chosen in this order, and takes at most half the budget. */
    private record Quota(Kind kind, int most) {}

    private static final List<Quota> VOCABULARY = List.of(
            new Quota(Kind.UNCERTIFIED, 5),
            new Quota(Kind.TERM, 5),
            new Quota(Kind.METRIC, 8),
            new Quota(Kind.DIMENSION, 12),
            new Quota(Kind.EXAMPLE, 3));

    /**
     * What an entry of the vocabulary brings with it, by position.
     *
     * @param entries itself and, for a formula, the metrics in it
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    private record Bundle(int[] entries, int[] tables) {}

    private final String rules;
    private final List<Entry> entries;
    private final Map<Kind, int[]> positionsByKind = new EnumMap<>(Kind.class);
    private final Map<String, Integer> tablePositions;
    private final Map<String, Integer> metricPositions;
    private final Map<Integer, Bundle> bundles = new ConcurrentHashMap<>();
    private final int[][] neighbours;
    private final Contract contract;
    private final Relevance relevance;
    private final JoinGraph joins;
    private final int budget;

    Retriever(Catalog catalog, Access access, Optional<Embedder> embedder, int tokens) {
        rules = catalog.rules();
        entries = catalog.entries();
        contract = access.contract();
        relevance = new Relevance(entries, embedder);
        joins = new JoinGraph(access);
        budget = tokens - Tokens.estimate(rules);
        for (Kind kind : Kind.values()) {
            IntStream positions = IntStream.range(0, entries.size());
            positionsByKind.put(
                    kind,
                    positions
                            .filter(position -> entries.get(position).kind() == kind)
                            .toArray());
        }
        tablePositions = positionsByName(Kind.TABLE);
        metricPositions = positionsByName(Kind.METRIC);
        neighbours = new int[entries.size()][0];
        tablePositions.forEach((table, position) -> neighbours[position] = tables(joins.neighboursOf(table)));
    }

    @Override
    public Choice choose(Need need) {
        float[] scores = relevance.to(need.question());
        var basket = new Basket(entries);
        List<String> anchors = new ArrayList<>();
        for (int required : tables(need.requiredTables())) {
            basket.addIfWithin(Integer.MAX_VALUE, required);
            anchors.add(entries.get(required).name());
        }
        addVocabulary(basket, scores);
        for (int table : tables(need.tablesOfValues())) {
            scores[table] += NAMED_VALUE_BONUS;
        }
        addTables(basket, best(Kind.TABLE, withNeighbours(scores), MOST_TABLES), anchors);
        return Choice.of(basket.chosen(), rules, Entry.sections(basket.chosen()));
    }

    /** Also makes the tables behind each chosen entry as relevant as it is. */
    private void addVocabulary(Basket basket, float[] scores) {
        for (Quota quota : VOCABULARY) {
            for (int position : best(quota.kind(), scores, quota.most())) {
                Bundle bundle = bundles.computeIfAbsent(position, this::bundle);
                if (basket.addIfWithin(budget / 2, bundle.entries())) {
                    for (int table : bundle.tables()) {
                        scores[table] = Math.max(scores[table], scores[position]);
                    }
                }
            }
        }
    }

    private Bundle bundle(int position) {
        Set<Integer> whole = new LinkedHashSet<>();
        addWithParts(position, whole);
        List<String> tables = whole.stream()
                .flatMap(part -> entries.get(part).tables().stream())
                .toList();
        return new Bundle(whole.stream().mapToInt(Integer::intValue).toArray(), tables(tables));
    }

    /** A formula means nothing without the metrics in it. */
    private void addWithParts(int position, Set<Integer> whole) {
        Entry entry = entries.get(position);
        Metric metric = entry.kind() == Kind.METRIC ? contract.metrics().get(entry.name()) : null;
        if (whole.add(position) && metric != null && metric.table() == null) {
            Stream.of(metric.expr().split("[^\\p{L}\\p{N}_]+"))
                    .map(metricPositions::get)
                    .filter(Objects::nonNull)
                    .forEach(part -> addWithParts(part, whole));
        }
    }

    private void addTables(Basket basket, int[] ranked, List<String> anchors) {
        for (String required : anchors) {
            basket.addIfWithin(budget, tables(joins.between(required, anchors)));
        }
        for (int position : ranked) {
            // With no table at all nothing could be asked, so the first goes in whatever its size.
            boolean added = basket.addIfWithin(anchors.isEmpty() ? Integer.MAX_VALUE : budget, position);
            if (added && anchors.size() < ANCHORS) {
                String table = entries.get(position).name();
                basket.addIfWithin(budget, tables(joins.between(table, anchors)));
                anchors.add(table);
            }
        }
    }

    private float[] withNeighbours(float[] scores) {
        float[] raised = scores.clone();
        for (int table : positions(Kind.TABLE)) {
            float best = 0;
            for (int neighbour : neighbours[table]) {
                best = Math.max(best, scores[neighbour]);
            }
            raised[table] += NEIGHBOUR_SHARE * best;
        }
        return raised;
    }

    /** The best entries that score at all, best first. Positive floats sort as their bits do, so nothing is boxed. */
    private int[] best(Kind kind, float[] scores, int most) {
        var leaders = new LongHeap(most);
        for (int position : positions(kind)) {
            // Of equal scores, the earlier entry wins.
            long score = Float.floatToRawIntBits(scores[position]);
            leaders.insertWithOverflow(score << Integer.SIZE | (Integer.MAX_VALUE - position));
        }
        while (leaders.size() > 0 && leaders.top() >> Integer.SIZE <= 0) {
            leaders.pop();
        }
        int[] ranked = new int[leaders.size()];
        for (int rank = ranked.length - 1; rank >= 0; rank--) {
            ranked[rank] = Integer.MAX_VALUE - (int) leaders.pop();
        }
        return ranked;
    }

    private int[] positions(Kind kind) {
        return Objects.requireNonNull(positionsByKind.get(kind));
    }

    private Map<String, Integer> positionsByName(Kind kind) {
        return IntStream.of(positions(kind))
                .boxed()
                .collect(Collectors.toMap(position -> entries.get(position).name(), position -> position));
    }

    /** Passes over a name that is not of a table which the role can query. */
    private int[] tables(Collection<String> names) {
        return names.stream()
                .map(tablePositions::get)
                .filter(Objects::nonNull)
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
