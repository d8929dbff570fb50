package dev.candor.metrics.sql;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnType;
import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.metrics.definition.Formula.Reading;
import dev.candor.metrics.definition.Shift;
import dev.candor.metrics.dialect.MetricDialect;
import dev.candor.metrics.dialect.Parameters;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.plan.Scan;
import dev.candor.metrics.request.DayRange;
import dev.candor.metrics.request.Request;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The SQL about time: the days that the data covers, the periods of a series, and the days that each one reads. */
final class PeriodSql {
    static final String PERIODS = "_periods";
    private static final String SPAN = "_span";

    /** SQL for a half-open range of days. */
    record Window(@Nullable String from, @Nullable String before) {}

    private final Plan plan;
    private final MetricDialect dialect;
    private final Parameters parameters;

    PeriodSql(Plan plan, MetricDialect dialect, Parameters parameters) {
        this.plan = plan;
        this.dialect = dialect;
        this.parameters = parameters;
    }

    /** The one-row table with the {@code first_day} and {@code last_day} of a probed source. */
    String probeName(Scan.Source source) {
        return "_data" + (plan.probes().indexOf(source) + 1);
    }

    /** The tables that the rest of the query reads, by name and in order. */
    Map<String, String> tables() {
        Map<String, String> tables = new LinkedHashMap<>();
        plan.probes().forEach(source -> tables.put(probeName(source), probe(source)));
        Grain grain = plan.request().grain();
        if (grain != null) {
            tables.put(SPAN, span(grain));
            tables.put(PERIODS, dialect.periods(PERIODS, SPAN, grain));
        }
        return tables;
    }

    /** The start of the period that a scan reads for the one that starts on {@code period}. */
    String shifted(Scan scan, String period) {
        String start = period;
        for (Shift shift : scan.reading().shifts()) {
            start = shift.back(dialect, start);
        }
        return start;
    }

    /** Each period in which a scan is read on one day, with its {@code from_day}, if any, and {@code before_day}. */
    String windows(Scan scan) {
        Window window = window(scan, "period");
        // DISTINCT keeps an engine from working these days out again for each row that it joins.
        var select = new Select().distinct(true).column("period", "period");
        if (window.from() != null) {
            select.column(window.from(), "from_day");
        }
        return select.column(requireNonNull(window.before()), "before_day")
                .where(List.of(begun("period")))
                .from(PERIODS);
    }

    /** The conditions under which having no rows means zero, for the result's row of {@code period}. */
    List<String> insideData(Scan scan, String period) {
        if (!scan.timed() || plan.probes().isEmpty()) {
            return List.of();
        }
        String data = probeName(scan.source());
        Window window = window(scan, period);
        List<String> conditions = new ArrayList<>();
        if (window.before() != null) {
            conditions.add(window.before() + " > " + data + ".first_day");
        }
        if (window.from() != null) {
            conditions.add(window.from() + " <= " + data + ".last_day");
        }
        if (plan.request().grain() != null && scan.reading().onOneDay()) {
            conditions.add(begun(period));
        }
        return conditions;
    }

    Window window(Scan scan, String period) {
        Grain grain = plan.request().grain();
        if (grain == null) {
            return new Window(date(scan.days().from()), date(scan.days().before()));
        }
        Reading reading = scan.reading();
        String start = shifted(scan, period);
        Supplier<String> first = () -> notBefore(start, scan.period().from());
        String end = Scan.atStart(reading)
                ? dialect.plus(Grain.DAY, first.get(), 1)
                : notAfter(dialect.plus(grain, start, 1), scan.period().before());
        return new Window(Scan.firstDay(reading, dialect, first, end), end);
    }

    private String begun(String period) {
        return notBefore(period, plan.period().from()) + " <= " + dialect.date(plan.asOf(), parameters);
    }

    private String probe(Scan.Source source) {
        return "SELECT (%s) AS first_day, (%s) AS last_day".formatted(extreme(source, "ASC"), extreme(source, "DESC"));
    }

    /** Starts from the metric's own rows, since a calendar table has days that they lack. An index can serve it. */
    private String extreme(Scan.Source source, String direction) {
        var joins = new Joins(plan.contract(), source.table(), "t");
        String column = joins.column(source.time());
        ColumnType type = plan.contract().column(source.time().column()).type();
        String moment = dialect.moment(column, type);
        String rows = new Select()
                .column(dialect.day(column, type), "edge")
                .where(List.of(moment + " IS NOT NULL"))
                .from(joins.sql());
        return rows + " ORDER BY " + moment + " " + direction + " LIMIT 1";
    }

    /** A series covers the asked days that lie within the data, however long a range was asked for. */
    private String span(Grain grain) {
        List<String> ranges =
                plan.scans().stream().map(this::daysWithData).distinct().toList();
        String first = "MIN(r.first_day)";
        String last = "MAX(r.last_day)";
        if (grain == Grain.DAY && showsFirstPeriodsOnly()) {
            String lastShown =
                    dialect.plus(Grain.DAY, first, plan.contract().limits().maxRows());
            last = "COALESCE(" + dialect.earlier(last, lastShown) + ", " + last + ")";
        }
        return new Select()
                .column(dialect.startOf(grain, first), "first_period")
                .column(last, "last_day")
                .from("(" + String.join(" UNION ALL ", ranges) + ") AS r");
    }

    private boolean showsFirstPeriodsOnly() {
        Request request = plan.request();
        return request.dimensions().isEmpty()
                && request.resultFilters().isEmpty()
                && request.order().get(0).equals(new Request.Sort(0, false));
    }

    private String daysWithData(Scan scan) {
        DayRange asked = scan.reading().onOneDay() ? plan.period().through(plan.asOf()) : plan.period();
        String first = notBefore("d.first_day", asked.from());
        LocalDate lastAsked = asked.before() == null ? null : asked.last();
        // What is active stays so after the last row has started.
        String last = scan.level() instanceof Metric.Active
                ? dialect.date(asked.last(), parameters)
                : notAfter("d.last_day", lastAsked);
        return new Select()
                .column(first, "first_day")
                .column(last, "last_day")
                .where(List.of("d.first_day IS NOT NULL", first + " <= " + last))
                .from(probeName(scan.source()) + " AS d");
    }

    private String notBefore(String day, @Nullable LocalDate limit) {
        return limit == null ? day : dialect.later(day, dialect.date(limit, parameters));
    }

    private String notAfter(String day, @Nullable LocalDate limit) {
        return limit == null ? day : dialect.earlier(day, dialect.date(limit, parameters));
    }

    private @Nullable String date(@Nullable LocalDate day) {
        return day == null ? null : dialect.date(day, parameters);
    }
}
