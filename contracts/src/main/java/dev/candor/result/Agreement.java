package dev.candor.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Whether two queries found the same thing. Column names and order do not count, and either result may have extra
 * columns.
 */
public final class Agreement {
    /** Columns that hold the same values can be paired in very many ways. Past this many tries, results disagree. */
    private static final int MOST_TRIES = 500;

    private record Pair(int given, int expected) {}

    private final List<List<@Nullable Object>> rows;
    private final int width;
    private final Ranking expected;
    private final boolean orderCounts;
    private int tries;

    private Agreement(List<List<@Nullable Object>> rows, int width, Ranking expected, boolean orderCounts) {
        this.rows = rows;
        this.width = width;
        this.expected = expected;
        this.orderCounts = orderCounts;
    }

    /** Whether {@code rows}, which have {@code width} columns, are one of the results that {@code expected} allows. */
    public static boolean holds(List<List<@Nullable Object>> rows, int width, Ranking expected, boolean orderCounts) {
        if (rows.size() != expected.size()) {
            return false;
        }
        var agreement = new Agreement(rows, width, expected, orderCounts);
        List<Pair> byPosition = IntStream.range(0, Math.min(width, expected.width()))
                .mapToObj(column -> new Pair(column, column))
                .toList();
        return agreement.fits(byPosition) || agreement.pairUp(new ArrayList<>());
    }

    /** Gives the narrower result's next column each free partner in turn. */
    private boolean pairUp(List<Pair> pairs) {
        boolean givenIsNarrower = width <= expected.width();
        int next = pairs.size();
        if (next == Math.min(width, expected.width())) {
            return true;
        }
        for (int partner = 0; partner < Math.max(width, expected.width()) && tries < MOST_TRIES; partner++) {
            Pair pair = givenIsNarrower ? new Pair(next, partner) : new Pair(partner, next);
            if (pairs.stream().anyMatch(used -> used.given() == pair.given() || used.expected() == pair.expected())) {
                continue;
            }
            tries++;
            pairs.add(pair);
            if (fits(pairs) && pairUp(pairs)) {
                return true;
            }
            pairs.remove(next);
        }
        return false;
    }

    private boolean fits(List<Pair> pairs) {
        int[] givenColumns = pairs.stream().mapToInt(Pair::given).toArray();
        int[] expectedColumns = pairs.stream().mapToInt(Pair::expected).toArray();
        return orderCounts ? fitsInOrder(givenColumns, expectedColumns) : fitsInAnyOrder(givenColumns, expectedColumns);
    }

    private boolean fitsInOrder(int[] givenColumns, int[] expectedColumns) {
        int start = 0;
        for (Ranking.Tie tie : expected.ties()) {
            var choices = new Bag(tie.rows(), expectedColumns);
            if (choices.remove(rows.subList(start, start + tie.taken()), givenColumns, tie.taken()) < tie.taken()) {
                return false;
            }
            start += tie.taken();
        }
        return true;
    }

    /** The rows that must be there are matched first, so that none is spent on a tie that had other choices. */
    private boolean fitsInAnyOrder(int[] givenColumns, int[] expectedColumns) {
        var given = new Bag(rows, givenColumns);
        return expected.ties().stream()
                .sorted(Comparator.comparing(tie -> tie.taken() < tie.rows().size()))
                .allMatch(tie -> given.remove(tie.rows(), expectedColumns, tie.taken()) == tie.taken());
    }

    /** Some columns of some rows, with how often each combination of values occurs. */
    private static final class Bag {
        private final Map<String, Integer> counts = new HashMap<>();

        Bag(List<List<@Nullable Object>> rows, int[] columns) {
            rows.forEach(row -> counts.merge(key(row, columns), 1, Integer::sum));
        }

        /** Takes out up to {@code most} of the rows, and says how many it found. */
        int remove(List<List<@Nullable Object>> rows, int[] columns, int most) {
            int found = 0;
            int missesLeft = rows.size() - most;
            for (int index = 0; found < most && missesLeft >= 0; index++) {
                if (counts.merge(key(rows.get(index), columns), -1, Integer::sum) >= 0) {
                    found++;
                } else {
                    missesLeft--;
                }
            }
            return found;
        }

        private static String key(List<@Nullable Object> row, int[] columns) {
            var key = new StringBuilder();
            for (int column : columns) {
                String cell = Cells.canonical(row.get(column));
                key.append(cell.length()).append(':').append(cell);
            }
            return key.toString();
        }
    }
}
