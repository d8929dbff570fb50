package dev.candor.metrics;

import dev.candor.contract.Grain;
import dev.candor.message.MetricQuery;
import dev.candor.metrics.ShopModel.Days;
import dev.candor.metrics.ShopModel.Fact;
import dev.candor.metrics.ShopModel.Leaf;
import dev.candor.metrics.ShopModel.Model;
import dev.candor.metrics.ShopModel.Reading;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers a metric query from {@link ShopModel}. The query has both ends of a period, and orders by its first metric. */
final class ModelQuery {
    private final MetricQuery query;
    private final Grain grain;
    private final List<Model> models;
    private final List<Leaf> leaves;
    private final Days asked;
    private final Days range;

    ModelQuery(MetricQuery query) {
        this.query = query;
        grain = query.grain() == null ? null : Grain.valueOf(query.grain().toUpperCase(Locale.ROOT));
        models = query.metrics().stream().map(ShopModel.METRICS::get).toList();
        leaves = models.stream().flatMap(model -> model.leaves().stream()).toList();
        asked = new Days(query.time().from(), query.time().before());
        boolean comparesFlows =
                query.compare() != null && leaves.stream().anyMatch(leaf -> leaf.reading() == Reading.FLOW);
        range = comparesFlows && asked.from().isBefore(ShopModel.TOMORROW) ? untilToday(asked) : asked;
    }

    List<List<Object>> rows() {
        List<Days> periods = periods();
        Set<List<String>> groups = groups(periods);
        List<List<Object>> rows = new ArrayList<>();
        for (Days period : periods) {
            groups.forEach(group -> rows.add(row(period, group)));
        }
        int keys = query.dimensions().size() + (grain == null ? 0 : 1);
        Comparator<List<Object>> order = Comparator.comparing(
                row -> (BigDecimal) row.get(keys), Comparator.nullsLast(Comparator.<BigDecimal>reverseOrder()));
        for (int key : IntStream.range(0, keys).toArray()) {
            order = order.thenComparing(
                    row -> (String) row.get(key), Comparator.nullsLast(Comparator.<String>naturalOrder()));
        }
        return rows.stream()
                .filter(row -> passesMetricFilter((BigDecimal) row.get(keys)))
                .sorted(order)
                .limit(query.limit() == null ? Long.MAX_VALUE : query.limit())
                .toList();
    }

    /** Whether no row at all lies behind the result. */
    boolean unfounded() {
        return periods().stream().flatMap(this::allRows).findAny().isEmpty();
    }

    private List<Days> periods() {
        if (grain == null) {
            return List.of(range);
        }
        TreeSet<LocalDate> days = new TreeSet<>();
        for (Leaf leaf : leaves) {
            Days readable = leaf.reading() == Reading.FLOW ? range : untilToday(range);
            leaf.first()
                    .datesUntil(leaf.last().plusDays(1))
                    .filter(readable::hold)
                    .forEach(days::add);
        }
        List<Days> periods = new ArrayList<>();
        for (LocalDate day = days.isEmpty() ? null : ShopModel.start(grain, days.first());
                day != null && !day.isAfter(days.last());
                day = ShopModel.next(grain, day)) {
            periods.add(new Days(
                    Collections.max(List.of(day, range.from())),
                    Collections.min(List.of(ShopModel.next(grain, day), range.before()))));
        }
        return periods;
    }

    private Set<List<String>> groups(List<Days> periods) {
        if (query.dimensions().isEmpty()) {
            return Set.of(List.of());
        }
        return periods.stream()
                .flatMap(this::allRows)
                .flatMap(fact -> groupsOf(fact).stream())
                .collect(Collectors.toSet());
    }

    private Stream<Fact> allRows(Days period) {
        Stream<Boolean> sides = query.compare() == null ? Stream.of(false) : Stream.of(false, true);
        return sides.flatMap(earlier -> leaves.stream()
                .flatMap(leaf -> read(leaf, period, earlier).stream().flatMap(days -> leaf.rows(days).stream()))
                .filter(fact -> !groupsOf(fact).isEmpty()));
    }

    /** The groups in which a row counts: none when a filter drops it. */
    private Set<List<String>> groupsOf(Fact fact) {
        for (MetricQuery.Filter filter : query.filters()) {
            if (filter.dimension() != null && !query.dimensions().contains(filter.dimension())) {
                Stream<String> values = fact.values(filter.dimension()).stream();
                Predicate<String> test = value -> passes(filter, value);
                if (!(filter.op().equals("not_in") ? values.allMatch(test) : values.anyMatch(test))) {
                    return Set.of();
                }
            }
        }
        Set<List<String>> groups = Set.of(List.of());
        for (String dimension : query.dimensions()) {
            groups = groups.stream()
                    .flatMap(group -> fact.values(dimension).stream()
                            .filter(value -> query.filters().stream()
                                    .allMatch(filter -> !dimension.equals(filter.dimension()) || passes(filter, value)))
                            .map(value -> Stream.concat(group.stream(), Stream.of(value))
                                    .toList()))
                    .collect(Collectors.toSet());
        }
        return groups;
    }

    private static boolean passes(MetricQuery.Filter filter, String value) {
        boolean listed = value != null && filter.values().contains(value);
        return switch (filter.op()) {
            case "in" -> listed;
            case "not_in" -> !listed;
            case "is_null" -> value == null;
            default -> value != null;
        };
    }

    private boolean passesMetricFilter(BigDecimal value) {
        return query.filters().stream()
                .filter(filter -> filter.metric() != null)
                .allMatch(filter -> value != null
                        && value.compareTo((BigDecimal) filter.values().get(0)) > 0);
    }

    private List<Object> row(Days period, List<String> group) {
        List<Object> row = new ArrayList<>();
        if (grain != null) {
            row.add(ShopModel.start(grain, period.from()).toString());
        }
        row.addAll(group);
        for (Model model : models) {
            BigDecimal now = value(model, period, group, false);
            row.add(now);
            if (query.compare() != null) {
                BigDecimal then = value(model, period, group, true);
                row.add(then);
                row.add(now == null || then == null ? null : ShopModel.divide(now.subtract(then), then.abs()));
            }
        }
        return row;
    }

    private BigDecimal value(Model model, Days period, List<String> group, boolean earlier) {
        List<BigDecimal> values = new ArrayList<>();
        for (Leaf leaf : model.leaves()) {
            Optional<BigDecimal> value = read(leaf, period, earlier)
                    .map(days -> leaf.value(
                            leaf.rows(days).stream()
                                    .filter(fact -> groupsOf(fact).contains(group))
                                    .toList(),
                            days));
            if (value.isEmpty()) {
                return null;
            }
            values.add(value.get());
        }
        return values.size() == 1 ? values.get(0) : model.combine().apply(values.get(0), values.get(1));
    }

    /** The period for which a leaf is read; empty for a level in the future. */
    private Optional<Days> read(Leaf leaf, Days period, boolean earlier) {
        Days days = leaf.reading() == Reading.FLOW ? period : untilToday(period);
        return days.from().isBefore(days.before()) ? Optional.of(earlier ? earlier(days) : days) : Optional.empty();
    }

    private Days earlier(Days days) {
        java.time.Period step = step();
        LocalDate last = days.before().minusDays(1);
        boolean oneDay = grain == Grain.DAY || (last.equals(days.from()) && last.equals(range.from()));
        boolean monthEnd = days.before().getDayOfMonth() == 1 && !oneDay;
        return new Days(
                days.from().minus(step),
                monthEnd ? days.before().minus(step) : last.minus(step).plusDays(1));
    }

    private java.time.Period step() {
        if (query.compare().equals("previous_year")) {
            return java.time.Period.parse(grain == Grain.WEEK ? "P52W" : "P1Y");
        }
        if (grain != null) {
            return java.time.Period.parse(List.of("P1D", "P1W", "P1M", "P3M", "P1Y")
                    .get(List.of(Grain.values()).indexOf(grain)));
        }
        boolean wholeMonths =
                asked.from().getDayOfMonth() == 1 && asked.before().getDayOfMonth() == 1;
        return wholeMonths
                ? asked.from().until(asked.before())
                : java.time.Period.ofDays(
                        (int) asked.from().datesUntil(asked.before()).count());
    }

    private static Days untilToday(Days days) {
        return new Days(days.from(), Collections.min(List.of(days.before(), ShopModel.TOMORROW)));
    }
}
