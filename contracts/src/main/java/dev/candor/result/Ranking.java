package dev.candor.result;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every result that a query could rightly give: runs of rows that tie, in order, and how many of each run it returns.
 * A result whose order does not count is one run.
 */
public record Ranking(int width, List<Tie> ties) {

    /** Rows that may come in any order, of which any {@code taken} will do. */
    public record Tie(List<List<@Nullable Object>> rows, int taken) {}

    public static Ranking inAnyOrder(int width, List<List<@Nullable Object>> rows) {
        return new Ranking(width, List.of(new Tie(rows, rows.size())));
    }

    public static Ranking inThisOrder(int width, List<List<@Nullable Object>> rows) {
        return new Ranking(
                width, rows.stream().map(row -> new Tie(List.of(row), 1)).toList());
    }

    /** From a query's rows before its limit, each with its sort keys after the first {@code width} cells. */
    public static Ranking bySortKeys(int width, List<List<@Nullable Object>> rows, long offset, long limit) {
        List<Tie> ties = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= rows.size(); end++) {
            if (end == rows.size() || !sortKeys(rows.get(end), width).equals(sortKeys(rows.get(start), width))) {
                long taken = Math.min(end, offset + limit) - Math.max(start, offset);
                if (taken > 0) {
                    ties.add(new Tie(rows.subList(start, end), (int) taken));
                }
                start = end;
            }
        }
        return new Ranking(width, ties);
    }

    public int size() {
        return ties.stream().mapToInt(Tie::taken).sum();
    }

    /** Whether the limit left out rows that tie with ones that it kept. */
    public boolean cutsATie() {
        return ties.stream().anyMatch(tie -> tie.taken() < tie.rows().size());
    }

    /** The result that the query would give if its limit kept every row that ties at the cut. */
    public Ranking withWholeTies() {
        return new Ranking(
                width,
                ties.stream().map(tie -> new Tie(tie.rows(), tie.rows().size())).toList());
    }

    private static List<String> sortKeys(List<@Nullable Object> row, int width) {
        return row.subList(width, row.size()).stream().map(Cells::canonical).toList();
    }
}
