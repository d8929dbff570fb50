package dev.candor.metrics.sql;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Metric;
import dev.candor.contract.SqlNames;
import dev.candor.message.Sql;
import dev.candor.metrics.definition.Formula;
import dev.candor.metrics.definition.Formula.Reading;
import dev.candor.metrics.dialect.MetricDialect;
import dev.candor.metrics.dialect.Parameters;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.plan.Scan;
import dev.candor.metrics.request.DayRange;
import dev.candor.metrics.request.Request;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a plan as one statement. Scans aggregate apart and are then stacked and grouped, which matches NULL groups
 * where a join would not. After the result's columns come the number of rows behind a total, and the first and last
 * day of each probed source.
 */
public final class QuerySql {
    private static final String FACTS = "_facts";
    private static final String GROUPS = "_groups";
    private static final String CELLS = "_cells";
    private static final String NO_NUMBER = "CAST(NULL AS INTEGER)";

    private final Plan plan;
    private final Request request;
    private final MetricDialect dialect;
    private final Parameters parameters = new Parameters();
    private final PeriodSql periods;
    private final Map<String, String> tables = new LinkedHashMap<>();
    private final List<String> groups;
    private final List<String> keys = new ArrayList<>();

    public QuerySql(Plan plan) {
        this.plan = plan;
        request = plan.request();
        dialect = plan.dialect(DayRange.ALL);
        periods = new PeriodSql(plan, dialect, parameters);
        groups = IntStream.range(0, request.dimensions().size())
                .mapToObj(ScanSql::groupName)
                .toList();
        if (request.grain() != null) {
            keys.add("period");
        }
        keys.addAll(groups);
    }

    public Sql write() {
        tables.putAll(periods.tables());
        plan.scans().forEach(scan -> tables.put(name(scan), new ScanSql(plan, scan, dialect, parameters).sql()));
        boolean alone = plan.scans().size() == 1 && request.grain() == null;
        String result = result(alone ? name(plan.scans().get(0)) : combineScans());
        String with = request.grain() != null && dialect.periodsRecurse() ? "WITH RECURSIVE " : "WITH ";
        String definitions = tables.entrySet().stream()
                .map(table -> table.getKey() + " AS (" + table.getValue() + ")")
                .collect(Collectors.joining(", "));
        return new Sql(with + definitions + " " + result, parameters.values());
    }

    private String combineScans() {
        tables.put(FACTS, plan.scans().stream().map(this::facts).collect(Collectors.joining(" UNION ALL ")));
        var cells = new Select();
        keys.forEach(key -> cells.key(key, key));
        numbers().forEach(number -> cells.column("MAX(" + number + ")", number));
        tables.put(CELLS, cells.from(request.grain() == null ? FACTS : "(" + withEmptyPeriods() + ") AS f"));
        return CELLS;
    }

    /** A scan's rows, with the columns of the other scans left empty. */
    private String facts(Scan scan) {
        // A scan that is read on one day has already been joined with the periods.
        boolean relabel = request.grain() != null
                && !scan.reading().onOneDay()
                && !scan.reading().shifts().isEmpty();
        var select = new Select();
        keys.forEach(key -> select.column((relabel && key.equals("period") ? "p." : "s.") + key, key));
        List<String> own = numbers(scan);
        numbers().forEach(number -> select.column(own.contains(number) ? "s." + number : NO_NUMBER, number));
        String join = relabel
                ? " JOIN " + PeriodSql.PERIODS + " AS p ON s.period = " + periods.shifted(scan, "p.period")
                : "";
        return select.from(name(scan) + " AS s" + join);
    }

    private String withEmptyPeriods() {
        var empty = new Select().column("p.period", "period");
        groups.forEach(group -> empty.column("g." + group, group));
        numbers().forEach(number -> empty.column(NO_NUMBER, number));
        String source = PeriodSql.PERIODS + " AS p";
        if (!groups.isEmpty()) {
            tables.put(GROUPS, "SELECT DISTINCT " + String.join(", ", groups) + " FROM " + FACTS);
            source += " CROSS JOIN " + GROUPS + " AS g";
        }
        if (plan.fillsIfItFits()) {
            String size = "(SELECT COUNT(*) FROM " + PeriodSql.PERIODS + ") * (SELECT COUNT(*) FROM " + GROUPS + ")";
            empty.where(List.of(size + " <= " + plan.contract().limits().maxRows()));
        }
        return "SELECT * FROM " + FACTS + " UNION ALL " + empty.from(source);
    }

    private String result(String cells) {
        List<String> columns = new ArrayList<>();
        keys.forEach(key -> columns.add("c." + key));
        plan.outputs().forEach(output -> columns.add(exact(output.formula())));
        var select = new Select();
        List<String> names = request.columnNames();
        for (int i = 0; i < names.size(); i++) {
            select.column(columns.get(i), SqlNames.quoted(names.get(i)));
        }
        if (plan.total()) {
            List<String> counts = plan.scans().stream()
                    .map(scan -> "c." + ScanSql.countName(scan))
                    .toList();
            select.column(String.join(" + ", counts), "_rows");
        }
        var source = new StringBuilder(cells + " AS c");
        for (Scan.Source probed : plan.probes()) {
            String data = periods.probeName(probed);
            select.column(data + ".first_day", data + "_first").column(data + ".last_day", data + "_last");
            source.append(" CROSS JOIN ").append(data);
        }
        select.where(request.resultFilters().stream().map(this::test).toList());
        return select.from(source.toString()) + (plan.total() ? "" : orderAndLimit());
    }

    private String test(Request.ResultFilter filter) {
        List<String> values = filter.values().stream()
                .map(value -> dialect.number(value, parameters))
                .toList();
        return filter.comparison().sql(exact(plan.formula(filter.metric())), values);
    }

    /** The keys break ties. One row past the limit shows a tie at the cut, or that the result goes on. */
    private String orderAndLimit() {
        Map<Integer, String> order = new LinkedHashMap<>();
        Stream<Request.Sort> byKeys = IntStream.range(0, keys.size()).mapToObj(key -> new Request.Sort(key, false));
        Stream.concat(request.order().stream(), byKeys)
                .forEach(sort -> order.putIfAbsent(
                        sort.column(), (sort.column() + 1) + (sort.descending() ? " DESC" : "") + " NULLS LAST"));
        int most = plan.contract().limits().maxRows();
        long limit = Math.min(most, requireNonNullElse(request.limit(), most)) + 1L;
        return " ORDER BY " + String.join(", ", order.values()) + " LIMIT " + limit;
    }

    private String exact(Formula formula) {
        return formula.whole() ? value(formula) : dialect.rounded(value(formula));
    }

    private String value(Formula formula) {
        if (formula instanceof Formula.Constant constant) {
            return constant.value().toPlainString();
        }
        return formula instanceof Reading reading ? value(reading) : value((Formula.Operation) formula);
    }

    private String value(Formula.Operation operation) {
        List<Formula> operands = operation.operands();
        return switch (operation.operator()) {
            case ADD -> "(" + values(operands, " + ") + ")";
            case SUBTRACT -> "(" + values(operands, " - ") + ")";
            case MULTIPLY -> "(" + values(operands, " * ") + ")";
            case DIVIDE -> "(" + dialect.fraction(value(operands.get(0))) + " / " + divisor(operands.get(1)) + ")";
            case NULLIF -> "NULLIF(" + exact(operands.get(0)) + ", " + exact(operands.get(1)) + ")";
            case ABS, COALESCE -> operation.operator() + "(" + values(operands, ", ") + ")";
        };
    }

    private String values(List<Formula> operands, String separator) {
        return operands.stream().map(this::value).collect(Collectors.joining(separator));
    }

    /** Amounts that cancel leave a speck in floating point, which must count as the zero that it is. */
    private String divisor(Formula formula) {
        boolean sums = formula.readings().stream()
                .allMatch(reading -> reading.measure().aggregate().zeroOverNothing());
        boolean quotient = formula.parts()
                .anyMatch(part ->
                        part instanceof Formula.Operation operation && operation.operator() == Formula.Operator.DIVIDE);
        return "NULLIF(" + (sums && !quotient ? exact(formula) : value(formula)) + ", 0)";
    }

    private String value(Reading reading) {
        Scan scan = plan.scanOf(reading);
        String found =
                "CASE WHEN c." + ScanSql.countName(scan) + " > 0 THEN c." + ScanSql.valueName(scan, reading.measure());
        // A missing snapshot is a number that nobody took, and so not zero.
        if (!reading.measure().aggregate().zeroOverNothing()
                || scan.level() instanceof Metric.Snapshot
                || scan.future()) {
            return found + " END";
        }
        List<String> inside = periods.insideData(scan, "c.period");
        return found + (inside.isEmpty() ? " ELSE 0 END" : " WHEN " + String.join(" AND ", inside) + " THEN 0 END");
    }

    private List<String> numbers() {
        return plan.scans().stream().flatMap(scan -> numbers(scan).stream()).toList();
    }

    private static List<String> numbers(Scan scan) {
        Stream<String> values = scan.measures().stream().map(measure -> ScanSql.valueName(scan, measure));
        return Stream.concat(values, Stream.of(ScanSql.countName(scan))).toList();
    }

    private static String name(Scan scan) {
        return "_scan" + scan.number();
    }
}
