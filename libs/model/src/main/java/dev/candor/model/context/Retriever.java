package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Metric;
import dev.candor.model.context.Entry.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    private final String rules;
    private final List<Entry> entries;
    private final Map<String, Integer> tablePositions = new HashMap<>();
    private final Map<String, Entry> metrics = new HashMap<>();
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
        for (int position = 0; position < entries.size(); position++) {
            Entry entry = entries.get(position);
            if (entry.kind() == Kind.TABLE) {
                tablePositions.put(entry.name(), position);
            } else if (entry.kind() == Kind.METRIC) {
                metrics.put(entry.name(), entry);
            }
        }
    }

    @Override
    public Choice choose(Need need) {
        float[] scores = relevance.to(need.question());
        var basket = new Basket();
        List<String> anchors = new ArrayList<>();
        for (Entry required : tables(need.requiredTables())) {
            basket.add(required);
            anchors.add(required.name());
        }
        addVocabulary(basket, scores);
        positions(need.tablesOfValues()).forEach(table -> scores[table] += NAMED_VALUE_BONUS);
        addTables(basket, best(Kind.TABLE, withNeighbours(scores), MOST_TABLES), anchors);
        return Choice.of(basket.entries, rules, Entry.sections(basket.entries));
    }

    /** Also makes the tables behind each chosen entry as relevant as it is. */
    private void addVocabulary(Basket basket, float[] scores) {
        for (Quota quota : VOCABULARY) {
            for (int position : best(quota.kind(), scores, quota.most())) {
                Set<Entry> whole = new LinkedHashSet<>();
                addWithParts(entries.get(position), whole);
                if (basket.addIfWithin(budget / 2, whole)) {
                    whole.stream()
                            .flatMap(entry -> positions(entry.tables()))
                            .forEach(table -> scores[table] = Math.max(scores[table], scores[position]));
                }
            }
        }
    }

    /** A formula means nothing without the metrics in it. */
    private void addWithParts(Entry entry, Set<Entry> whole) {
        Metric metric = entry.kind() == Kind.METRIC ? contract.metrics().get(entry.name()) : null;
        if (whole.add(entry) && metric != null && metric.table() == null) {
            Stream.of(metric.expr().split("[^\\p{L}\\p{N}_]+"))
                    .map(metrics::get)
                    .filter(Objects::nonNull)
                    .forEach(part -> addWithParts(part, whole));
        }
    }

    private void addTables(Basket basket, int[] ranked, List<String> anchors) {
        for (String required : anchors) {
            basket.addIfWithin(budget, tables(joins.between(required, anchors)));
        }
        for (int position : ranked) {
            Entry table = entries.get(position);
            // With no table at all nothing could be asked, so the first goes in whatever its size.
            boolean added = basket.addIfWithin(anchors.isEmpty() ? Integer.MAX_VALUE : budget, List.of(table));
            if (added && anchors.size() < ANCHORS) {
                basket.addIfWithin(budget, tables(joins.between(table.name(), anchors)));
                anchors.add(table.name());
            }
        }
    }

    private float[] withNeighbours(float[] scores) {
        float[] raised = scores.clone();
        for (int position : best(Kind.TABLE, scores, MOST_TABLES)) {
            float share = NEIGHBOUR_SHARE * scores[position];
            positions(joins.neighboursOf(entries.get(position).name()))
                    .forEach(other -> raised[other] = Math.max(raised[other], scores[other] + share));
        }
        return raised;
    }

    /** The positions of the best entries, best first. Positive floats sort as their bits do, so nothing is boxed. */
    private int[] best(Kind kind, float[] scores, int most) {
        return IntStream.range(0, scores.length)
                .filter(position ->
                        scores[position] > 0 && entries.get(position).kind() == kind)
                .mapToLong(position -> (long) -Float.floatToIntBits(scores[position]) << Integer.SIZE | position)
                .sorted()
                .limit(most)
                .mapToInt(scoreAndPosition -> (int) scoreAndPosition)
                .toArray();
    }

    /** Passes over a name that is not of a table which the role can query. */
    private Stream<Integer> positions(Collection<String> tables) {
        return tables.stream().map(tablePositions::get).filter(Objects::nonNull);
    }

    private List<Entry> tables(Collection<String> names) {
        return positions(names).map(entries::get).toList();
    }

    private static final class Basket {
        private final Set<Entry> entries = new LinkedHashSet<>();
        private int tokens;

        void add(Entry entry) {
            if (entries.add(entry)) {
                tokens += entry.tokens();
            }
        }

        /** Adds all or none. */
        boolean addIfWithin(int limit, Collection<Entry> more) {
            int cost = more.stream()
                    .filter(entry -> !entries.contains(entry))
                    .mapToInt(Entry::tokens)
                    .sum();
            if (tokens + cost > limit) {
                return false;
            }
            more.forEach(this::add);
            return true;
        }
    }
}
