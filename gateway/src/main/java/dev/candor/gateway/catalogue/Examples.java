package dev.candor.gateway.catalogue;

import dev.candor.contract.Access;
import dev.candor.contract.Metric;
import dev.candor.guard.Ruling;
import dev.candor.message.MetricQuery;
import dev.candor.message.Sql;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Questions that one caller can ask of a contract with no model. */
record Examples(Shelf shelf, Access access) {
    private static final int FROM_METRICS = 4;
    private static final int FROM_VERIFIED_QUERIES = 2;

    /** In a large contract, the search for examples that a narrow role may ask stops after this many. */
    private static final int MOST_TRIED = 50;

    List<String> questions() {
        return Stream.concat(ofMetrics(), ofVerifiedQueries()).toList();
    }

    /** One metric for each table, in turn as a breakdown and as a trend, to show the contract's breadth. */
    private Stream<String> ofMetrics() {
        Map<String, Metric> byTable = new LinkedHashMap<>();
        shelf.visibleMetrics().stream()
                .limit(MOST_TRIED)
                .filter(metric -> metric.table() != null && mayAsk(metric, List.of()))
                .forEach(metric -> byTable.putIfAbsent(metric.table(), metric));
        List<Metric> metrics = byTable.values().stream().limit(FROM_METRICS).toList();
        return IntStream.range(0, metrics.size()).mapToObj(index -> wording(metrics.get(index), index % 2 == 1));
    }

    private String wording(Metric metric, boolean asTrend) {
        String label = StringUtils.capitalize(metric.label());
        if (asTrend && shelf.rulebook().metrics().timed(metric.name())) {
            return label + " by month";
        }
        return metric.dimensions().stream()
                .filter(dimension -> mayAsk(metric, List.of(dimension)))
                .findFirst()
                .map(dimension -> label + " by " + dimension.replace('_', ' '))
                .orElse(label);
    }

    private boolean mayAsk(Metric metric, List<String> dimensions) {
        var query = new MetricQuery(List.of(metric.name()), dimensions, null, List.of(), null, null, List.of(), null);
        return shelf.rulebook().metrics().validate(access, query).isEmpty();
    }

    private Stream<String> ofVerifiedQueries() {
        return access.contract().verifiedQueries().stream()
                .filter(query -> query.params().isEmpty())
                .limit(MOST_TRIED)
                .filter(query ->
                        shelf.rulebook().guard().checkPolicy(access, Sql.of(query.sql())) instanceof Ruling.Approved)
                .map(query -> query.questions().get(0))
                .filter(shelf::isClear)
                .limit(FROM_VERIFIED_QUERIES);
    }
}
