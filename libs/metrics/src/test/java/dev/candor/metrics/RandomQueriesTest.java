package dev.candor.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.contract.Role;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.message.MetricQuery.Filter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** {@code -Dmetrics.queries=N} tries more, and {@code -Dmetrics.seed=N} others. */
class RandomQueriesTest {
    private static final int QUERIES = Integer.getInteger("metrics.queries", 120);
    private static final Map<String, List<Object>> VALUES = Map.of(
            "territory", List.of("br1", "us1", "us2"),
            "tier", List.of("Gold", "Silver"),
            "product", List.of("lamp", "mug", "saw"),
            "tag", List.of("gift", "home", "sale"));

    private final Random random = new Random(Long.getLong("metrics.seed", 1));

    @Test
    void everyEngineEqualsAPlainComputation() {
        int withRows = 0;
        for (int i = 0; i < QUERIES; i++) {
            MetricQuery query = query();
            var model = new ModelQuery(query);
            List<List<Object>> expected = Source.comparable(model.rows());
            boolean emptyTotal = query.grain() == null && query.dimensions().isEmpty() && model.unfounded();
            for (Dialect dialect : Dialect.values()) {
                List<List<Object>> rows =
                        Source.shop(dialect).ask(Role.DEFAULT_NAME, query).rows();
                // A total with nothing behind it may be left out, where a zero cannot be proved.
                if (!(emptyTotal && rows.isEmpty())) {
                    assertThat(Source.comparable(rows))
                            .as("%s on %s", Json.text(query), dialect)
                            .isEqualTo(expected);
                }
            }
            withRows += model.unfounded() ? 0 : 1;
        }
        assertThat(withRows).isGreaterThan(QUERIES / 2);
    }

    private MetricQuery query() {
        List<String> metrics = some(List.copyOf(ShopModel.METRICS.keySet()), 1 + random.nextInt(2));
        List<String> allowed =
                new ArrayList<>(ShopModel.METRICS.get(metrics.get(0)).dimensions());
        metrics.forEach(
                metric -> allowed.retainAll(ShopModel.METRICS.get(metric).dimensions()));
        List<Filter> filters = new ArrayList<>();
        some(allowed, random.nextInt(5) / 2).forEach(dimension -> filters.add(filter(dimension)));
        if (random.nextInt(5) == 0) {
            filters.add(new Filter(null, metrics.get(0), "gt", List.of(new BigDecimal(pick("0", "0.3", "10.1")))));
        }
        String grain = pick(null, null, null, "day", "week", "month", "month", "quarter", "year");
        return new MetricQuery(
                metrics,
                some(allowed, random.nextInt(3)),
                grain,
                filters,
                period("day".equals(grain) ? 20 : "week".equals(grain) ? 90 : 500),
                pick(null, null, "previous_period", "previous_year"),
                List.of("-" + metrics.get(0)),
                pick(null, null, null, 3));
    }

    private Filter filter(String dimension) {
        String op = pick("in", "in", "not_in", "not_in", "is_null", "not_null");
        return new Filter(
                dimension,
                null,
                op,
                op.endsWith("in") ? some(VALUES.get(dimension), 1 + random.nextInt(2)) : List.of());
    }

    /** From before the data to after it and after today, often in whole months. */
    private MetricQuery.Period period(int longest) {
        LocalDate from = LocalDate.of(2022, 11, 1).plusDays(random.nextInt(760));
        if (longest > 30 && random.nextBoolean()) {
            LocalDate month = from.withDayOfMonth(1);
            return new MetricQuery.Period(month, month.plusMonths(1 + random.nextInt(longest / 30)));
        }
        return new MetricQuery.Period(from, from.plusDays(1 + random.nextInt(longest)));
    }

    private <T> List<T> some(List<T> all, int count) {
        List<T> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(count, shuffled.size()));
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
