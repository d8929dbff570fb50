package dev.candor.metrics.sql;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Dimension;
import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.contract.RefGraph;
import dev.candor.guard.Fragment;
import dev.candor.metrics.definition.Measure;
import dev.candor.metrics.dialect.MetricDialect;
import dev.candor.metrics.dialect.Parameters;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.plan.Scan;
import dev.candor.metrics.request.Comparison;
import dev.candor.metrics.request.DayRange;
import dev.candor.metrics.request.Request.RowFilter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes one scan: its groups, each measure's value, and how many rows were behind them. */
final class ScanSql {
    private final Plan plan;
    private final Scan scan;
    private final MetricDialect dialect;
    private final Parameters parameters;
    private final PeriodSql periods;
    private final Joins joins;

    ScanSql(Plan plan, Scan scan, MetricDialect dialect, Parameters parameters) {
        this.plan = plan;
        this.scan = scan;
        this.dialect = dialect;
        this.parameters = parameters;
        periods = new PeriodSql(plan, dialect, parameters);
        joins = new Joins(plan.contract(), scan.first().table(), "t");
    }

    static String groupName(int dimension) {
        return "group" + (dimension + 1);
    }

    static String valueName(Scan scan, Measure measure) {
        return "value" + scan.number() + "_" + (scan.measures().indexOf(measure) + 1);
    }

    static String countName(Scan scan) {
        return "rows" + scan.number();
    }

    String sql() {
        Grain grain = plan.request().grain();
        if (grain == null) {
            return aggregate(Map.of(), "");
        }
        String day = day(requireNonNull(scan.first().time()));
        if (!scan.reading().onOneDay()) {
            return aggregate(byPeriod(dialect.startOf(grain, day)), "");
        }
        String endDay = scan.level() instanceof Metric.Active active ? day(active.end()) : null;
        boolean additive = !(scan.level() instanceof Metric.Snapshot)
                && scan.measures().stream()
                        .allMatch(measure -> measure.aggregate().additive());
        return additive ? sumOfDays(day, endDay) : aggregate(byPeriod("w.period"), joinWindows(day, endDay));
    }

    /** A sum can be taken by day first, and so need not meet every row once for each period. */
    private String sumOfDays(String day, @Nullable String endDay) {
        Map<String, String> days = byPeriod(day);
        if (endDay != null) {
            days.put("end_day", endDay);
        }
        var select = new Select().key("w.period", "period");
        for (int i = 0; i < plan.request().dimensions().size(); i++) {
            select.key("d." + groupName(i), groupName(i));
        }
        for (Measure measure : scan.measures()) {
            select.column("SUM(d." + valueName(scan, measure) + ")", valueName(scan, measure));
        }
        String windows = joinWindows("d.period", endDay == null ? null : "d.end_day");
        return select.column("COUNT(*)", countName(scan)).from("(" + aggregate(days, "") + ") AS d" + windows);
    }

    private String joinWindows(String day, @Nullable String endDay) {
        String join = " JOIN (" + periods.windows(scan) + ") AS w ON " + day + " < w.before_day";
        if (endDay != null) {
            return join + " AND (" + endDay + " IS NULL OR " + endDay + " >= w.before_day)";
        }
        return periods.window(scan, "period").from() == null ? join : join + " AND " + day + " >= w.from_day";
    }

    private static Map<String, String> byPeriod(String period) {
        return new LinkedHashMap<>(Map.of("period", period));
    }

    /** Groups by {@code times}, which are SQL by name, and then by the dimensions. */
    private String aggregate(Map<String, String> times, String windows) {
        Map<String, String> keys = new LinkedHashMap<>(times);
        List<Dimension> dimensions = plan.request().dimensions();
        for (int i = 0; i < dimensions.size(); i++) {
            keys.put(groupName(i), value(joins, dimensions.get(i)));
        }
        if (bridged() || scan.level() instanceof Metric.Snapshot) {
            return aggregateChosenRows(keys, windows);
        }
        var select = new Select();
        keys.forEach((name, key) -> select.key(key, name));
        addMeasures(select, (measure, column) -> joins.column(measure.route(column)));
        return select.where(timeConditions()).where(filters()).from(joins.sql() + windows);
    }

    /** Picks the rows in a subquery first: once in each group across a bridge, and only the latest of a snapshot. */
    private String aggregateChosenRows(Map<String, String> keys, String windows) {
        var rows = new Select().distinct(bridged()).where(timeConditions());
        var select = new Select();
        keys.forEach((name, key) -> {
            rows.column(key, name);
            select.key("r." + name, name);
        });
        Map<String, String> inputs = new LinkedHashMap<>();
        UnaryOperator<String> carry = column -> inputs.computeIfAbsent(column, unused -> "input" + (inputs.size() + 1));
        addMeasures(select, (measure, column) -> "r." + carry.apply(joins.column(measure.route(column))));
        List<String> identity = bridged() ? joins.primaryKey(scan.first().table()) : List.of();
        for (int i = 0; i < identity.size(); i++) {
            rows.column(identity.get(i), "key" + (i + 1));
        }
        inputs.forEach(rows::column);
        if (scan.level() instanceof Metric.Snapshot snapshot) {
            keepLatest(snapshot, rows, select);
        } else {
            rows.where(filters());
        }
        return select.from("(" + rows.from(joins.sql() + windows) + ") AS r");
    }

    /** Filters come after the choice of the latest rows: before it, they would bring back an older snapshot. */
    private void keepLatest(Metric.Snapshot snapshot, Select rows, Select select) {
        List<String> partition = new ArrayList<>(plan.request().grain() == null ? List.of() : List.of("w.period"));
        snapshot.per().forEach(key -> partition.add(input(key)));
        String within = partition.isEmpty() ? "" : "PARTITION BY " + String.join(", ", partition) + " ";
        String latestFirst = "ORDER BY " + moment(requireNonNull(scan.first().time())) + " DESC";
        rows.column("RANK() OVER (" + within + latestFirst + ")", "recency");
        select.where(List.of("r.recency = 1"));
        List<String> filters = filters();
        if (!filters.isEmpty()) {
            rows.column("CASE WHEN " + String.join(" AND ", filters) + " THEN 1 ELSE 0 END", "kept");
            select.where(List.of("r.kept = 1"));
        }
    }

    private void addMeasures(Select select, BiFunction<Measure, ColumnRef, String> columns) {
        for (Measure measure : scan.measures()) {
            String value = measure.aggregate().print(column -> columns.apply(measure, column));
            select.column(value, valueName(scan, measure));
        }
        select.column("COUNT(*)", countName(scan));
    }

    private List<String> timeConditions() {
        ColumnRef time = scan.first().time();
        if (scan.future()) {
            return List.of("1 = 0");
        }
        List<String> conditions = new ArrayList<>();
        DayRange days = scan.days();
        if (time != null && days.from() != null) {
            conditions.add(compare(time, ">=", days.from()));
        }
        if (time != null && days.before() != null) {
            conditions.add(compare(time, "<", days.before()));
            if (scan.level() instanceof Metric.Active active && plan.request().grain() == null) {
                String endsLater = compare(active.end(), ">=", days.before());
                conditions.add("(" + moment(active.end()) + " IS NULL OR " + endsLater + ")");
            }
        }
        return conditions;
    }

    private String compare(ColumnRef time, String operator, LocalDate day) {
        return moment(time) + " " + operator + " " + dialect.midnight(day, type(time), parameters);
    }

    private List<String> filters() {
        List<String> filters = new ArrayList<>();
        Fragment.Valid own = scan.first().filter();
        if (own != null) {
            filters.add("(" + own.print(this::input) + ")");
        }
        for (RowFilter filter : plan.request().rowFilters()) {
            filters.add(excludesRows(filter) ? hasNone(filter) : test(joins, filter, filter.comparison()));
        }
        return filters;
    }

    /** Across a bridge that is not grouped by, {@code not_in} drops a row that has any of the values. */
    private boolean excludesRows(RowFilter filter) {
        List<RefGraph.Hop> bridge = plan.route(scan, filter.dimension()).bridge();
        return filter.comparison() == Comparison.NOT_IN
                && !bridge.isEmpty()
                && plan.request().dimensions().stream()
                        .noneMatch(grouped -> plan.route(scan, grouped).bridge().equals(bridge));
    }

    private String hasNone(RowFilter filter) {
        String table = scan.first().table();
        var others = new Joins(plan.contract(), table, "u");
        List<String> conditions = new ArrayList<>(List.of(test(others, filter, Comparison.IN)));
        List<String> key = joins.primaryKey(table);
        List<String> otherKey = others.primaryKey(table);
        for (int i = 0; i < key.size(); i++) {
            conditions.add(otherKey.get(i) + " = " + key.get(i));
        }
        return "NOT EXISTS ("
                + new Select().column("1", "found").where(conditions).from(others.sql()) + ")";
    }

    private String test(Joins from, RowFilter filter, Comparison comparison) {
        List<String> values = filter.values().stream().map(this::bind).toList();
        return comparison.sql(value(from, filter.dimension()), values);
    }

    private String bind(Object value) {
        if (value instanceof LocalDate day) {
            return dialect.date(day, parameters);
        }
        return value instanceof BigDecimal number ? dialect.number(number, parameters) : parameters.bind(value);
    }

    private String value(Joins from, Dimension dimension) {
        String column = from.column(plan.route(scan, dimension));
        ColumnType type = type(dimension.column());
        return switch (type) {
            case DATE, TIMESTAMP, TIMESTAMPTZ -> dialect.day(column, type);
            case BOOLEAN -> dialect.truth(column);
            case OTHER -> "CAST(" + column + " AS TEXT)";
            case INTEGER, DECIMAL, TEXT -> column;
        };
    }

    private boolean bridged() {
        return plan.request().dimensionsRead().stream()
                .anyMatch(dimension -> plan.route(scan, dimension).bridged());
    }

    private String input(ColumnRef column) {
        return joins.column(scan.first().route(column));
    }

    private String day(ColumnRef time) {
        return plan.dialect(scan.days()).day(input(time), type(time));
    }

    private String moment(ColumnRef time) {
        return dialect.moment(input(time), type(time));
    }

    private ColumnType type(ColumnRef column) {
        return plan.contract().column(column).type();
    }
}
