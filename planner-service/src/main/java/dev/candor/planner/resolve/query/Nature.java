package dev.candor.planner.resolve.query;

import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What kind of number a metric is, as far as its definition shows.
 *
 * @param countsRows a {@code COUNT}, whose name often also names rows that have an amount: "orders"
 * @param countable an answer to "how many"
 * @param additive each row adds to it independently of the others
 * @param averaged an average, a ratio or another number that is no total
 * @param level read at one moment
 */
record Nature(boolean countsRows, boolean countable, boolean additive, boolean averaged, boolean level) {
    private static final Pattern AGGREGATE =
            Pattern.compile("(?is)\\s*(count|sum)\\s*\\((\\s*distinct\\b)?(.*)\\)\\s*");
    private static final Pattern AVERAGING =
            Pattern.compile("(?i)/(?!\\s*\\d)|\\b(avg|min|max|median|percentile\\w*)\\s*\\(");
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}\\d_]+");

    static Nature of(Contract contract, Metric metric) {
        String table = metric.table();
        return table == null ? ofFormula(contract, metric) : ofAggregate(contract.table(table), metric);
    }

    private static Nature ofAggregate(Table table, Metric metric) {
        boolean averaged = AVERAGING.matcher(metric.expr()).find();
        Matcher aggregate = AGGREGATE.matcher(metric.expr());
        if (averaged || !aggregate.matches()) {
            return new Nature(false, false, false, averaged, metric.level() != null);
        }
        boolean counts = aggregate.group(1).equalsIgnoreCase("count");
        boolean sumsThings = metric.unit() == null && wholeThings(table, aggregate.group(3));
        return new Nature(counts, counts || sumsThings, aggregate.group(2) == null, false, metric.level() != null);
    }

    private static boolean wholeThings(Table table, String summed) {
        String name =
                summed.substring(summed.lastIndexOf('.') + 1).replace("\"", "").strip();
        return name.equals("1")
                || table.columns().values().stream()
                        .filter(column -> column.name().equalsIgnoreCase(name) && !summed.contains("*"))
                        .anyMatch(column -> column.type() == ColumnType.INTEGER && column.unit() == null);
    }

    private static Nature ofFormula(Contract contract, Metric metric) {
        List<Nature> inputs = IDENTIFIER
                .matcher(metric.expr())
                .results()
                .map(MatchResult::group)
                .filter(name -> !name.equals(metric.name()))
                .flatMap(name -> Stream.ofNullable(contract.metrics().get(name)))
                .map(input -> of(contract, input))
                .toList();
        boolean averaged =
                AVERAGING.matcher(metric.expr()).find() || inputs.stream().anyMatch(Nature::averaged);
        return new Nature(
                !averaged && inputs.stream().allMatch(Nature::countsRows),
                !averaged && metric.unit() == null && inputs.stream().allMatch(Nature::countable),
                !averaged && inputs.stream().allMatch(Nature::additive),
                averaged,
                inputs.stream().allMatch(Nature::level));
    }
}
