package dev.candor.guard.resolve;

import dev.candor.contract.Table;
import dev.candor.text.Suggestions;
import dev.candor.text.Words;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * The tables whose names are near a mistaken one. Edit distance is too slow for a large contract, so only the names
 * that share most letters and pairs of letters with it are measured.
 */
final class NearTables {
    private static final int MOST_ALIKE = 8;
    private static final int MOST_NESTED = 4;
    private static final int UNRELATED = Integer.MAX_VALUE;

    /** A name's letters, and its pairs of neighbouring letters in either order, each hashed to a bit. */
    private record Sketch(long letters, long pairs) {
        static Sketch of(String name) {
            String folded = Words.fold(name);
            long letters = 0;
            long pairs = 0;
            for (int i = 0; i < folded.length(); i++) {
                letters |= bit(folded.charAt(i));
                pairs |= i == 0 ? 0 : bit(folded.charAt(i) * folded.charAt(i - 1));
            }
            return new Sketch(letters, pairs);
        }

        /** Fibonacci hashing, to the six bits that pick one of a long's. */
        private static long bit(int value) {
            return 1L << ((value * 0x9E3779B9) >>> 26);
        }

        int distance(Sketch other) {
            return Long.bitCount(letters ^ other.letters) + Long.bitCount(pairs ^ other.pairs);
        }

        boolean holds(Sketch other) {
            return (other.letters & ~letters) == 0 && (other.pairs & ~pairs) == 0;
        }
    }

    private record Candidate(Table table, int distance) {}

    /** The nearest few of the tables that it is offered. */
    private static final class Shortlist {
        private final PriorityQueue<Candidate> furthestFirst =
                new PriorityQueue<>(Comparator.comparingInt(Candidate::distance).reversed());
        private final int size;
        private final Viewer viewer;
        private int toBeat = UNRELATED;

        Shortlist(int size, Viewer viewer) {
            this.size = size;
            this.viewer = viewer;
        }

        /** A hidden table takes no place, or a suggestion that it pushed out would give it away. */
        void offer(Table table, int distance) {
            if (distance >= toBeat || !viewer.mayRead(table)) {
                return;
            }
            furthestFirst.add(new Candidate(table, distance));
            if (furthestFirst.size() > size) {
                furthestFirst.remove();
                toBeat = furthestFirst.element().distance();
            }
        }

        Stream<Table> tables() {
            return furthestFirst.stream()
                    .sorted(Comparator.comparingInt(Candidate::distance))
                    .map(Candidate::table);
        }
    }

    private final Table[] tables;
    private final Sketch[] sketches;

    NearTables(Collection<Table> all) {
        tables = all.toArray(Table[]::new);
        sketches = all.stream().map(table -> Sketch.of(table.relation())).toArray(Sketch[]::new);
    }

    List<Table> to(String name, Viewer viewer) {
        Sketch wanted = Sketch.of(name);
        var alike = new Shortlist(MOST_ALIKE, viewer);
        var nested = new Shortlist(MOST_NESTED, viewer);
        for (int i = 0; i < tables.length; i++) {
            int distance = wanted.distance(sketches[i]);
            alike.offer(tables[i], distance);
            if (sketches[i].holds(wanted) || wanted.holds(sketches[i])) {
                nested.offer(tables[i], distance);
            }
        }
        Map<String, Table> candidates = new LinkedHashMap<>();
        Stream.concat(alike.tables(), nested.tables()).forEach(table -> candidates.put(table.name(), table));
        return Suggestions.near(name, candidates.values(), Table::relation);
    }
}
