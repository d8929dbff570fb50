package dev.candor.metrics.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.metrics.definition.DayArithmetic;
import dev.candor.metrics.definition.Definition;
import dev.candor.metrics.definition.Formula;
import dev.candor.metrics.definition.Formula.Operator;
import dev.candor.metrics.definition.Formula.Reading;
import dev.candor.metrics.definition.Measure;
import dev.candor.metrics.definition.Route;
import dev.candor.metrics.definition.Shift;
import dev.candor.metrics.dialect.MetricDialect;
import dev.candor.metrics.dialect.ZoneSpan;
import dev.candor.metrics.request.DayRange;
import dev.candor.metrics.request.Request;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a request reads on a given day: the formula of each column, and the scans behind them. */
public final class Plan {
    /** How far an open range is taken to reach, where an engine must be told each change of the clocks. */
    private static final LocalDate CLOCKS_SINCE = LocalDate.of(1970, 1, 1);

    private static final int CLOCKS_YEARS_AHEAD = 10;

    /** A metric's column in the result. */
    public record Output(
            Definition metric, Formula formula, @Nullable String unit) {}

    /** Readings that agree in all of this share a scan. */
    private record Rows(
            String table,
            @Nullable String filter,
            List<ColumnRef> via,
            @Nullable ColumnRef time,
            Metric.@Nullable Level level,
            List<Shift> shifts,
            Metric.@Nullable Cumulative cumulative) {
        static Rows of(Reading reading) {
            Metric metric = reading.measure().metric();
            return new Rows(
                    reading.measure().table(),
                    metric.filter(),
                    metric.via(),
                    metric.time(),
                    metric.level(),
                    reading.shifts(),
                    reading.cumulative());
        }
    }

    private final Contract contract;
    private final DayArithmetic<LocalDate> calendar;
    private final Request request;
    private final LocalDate asOf;
    private final List<Output> outputs = new ArrayList<>();
    private final DayRange period;
    private final Map<Rows, Scan> scans = new LinkedHashMap<>();
    private final List<Scan.Source> probes;

    public Plan(Contract contract, DayArithmetic<LocalDate> calendar, Request request, LocalDate asOf) {
        this.contract = contract;
        this.calendar = calendar;
        this.request = request;
        this.asOf = asOf;
        request.metrics().forEach(this::addOutputs);
        List<Reading> readings = Stream.concat(
                        outputs.stream().map(Output::formula),
                        request.resultFilters().stream().map(filter -> formula(filter.metric())))
                .flatMap(formula -> formula.readings().stream())
                .toList();
        period = likeForLike(readings);
        readings.stream()
                .collect(Collectors.groupingBy(Rows::of, LinkedHashMap::new, Collectors.toList()))
                .forEach((rows, alike) -> scans.put(rows, scan(alike)));
        probes = needsProbes() ? timedScans().map(Scan::source).distinct().toList() : List.of();
    }

    public Contract contract() {
        return contract;
    }

    public DayArithmetic<LocalDate> calendar() {
        return calendar;
    }

    public Request request() {
        return request;
    }

    public LocalDate asOf() {
        return asOf;
    }

    public List<Output> outputs() {
        return outputs;
    }

    /** The asked period, cut at {@code as_of} where it is compared with an earlier one. */
    public DayRange period() {
        return period;
    }

    public List<Scan> scans() {
        return List.copyOf(scans.values());
    }

    public Stream<Scan> timedScans() {
        return scans.values().stream().filter(Scan::timed);
    }

    public Scan scanOf(Reading reading) {
        return requireNonNull(scans.get(Rows.of(reading)));
    }

    /** The sources whose first and last day the query itself looks up, to tell a zero from a period with no data. */
    public List<Scan.Source> probes() {
        return probes;
    }

    /** Whether a period of the series starts on that day. */
    public boolean startsPeriod(LocalDate day) {
        return calendar.startOf(requireNonNull(request.grain()), day).equals(day);
    }

    /** Whether the result is one row, with no groups. */
    public boolean total() {
        return request.keys() == 0;
    }

    /** Whether a series has a row for each group in each period only when all of those fit in an answer. */
    public boolean fillsIfItFits() {
        return request.grain() != null
                && !request.dimensions().isEmpty()
                && request.limit() == null
                && request.resultFilters().isEmpty();
    }

    /** The contract's dialect, for times that matter only within {@code days}. */
    public MetricDialect dialect(DayRange days) {
        LocalDate last = days.through(asOf.plusYears(CLOCKS_YEARS_AHEAD)).last();
        LocalDate first = requireNonNullElse(days.from(), CLOCKS_SINCE);
        return MetricDialect.of(contract, new ZoneSpan(contract.timezone(), first, last));
    }

    public Formula formula(Definition metric) {
        return metric.formula()
                .mapReadings(reading -> new Reading(
                        reading.measure(),
                        reading.shifts().stream()
                                .map(shift -> shift.at(request.grain()))
                                .toList(),
                        reading.cumulative()));
    }

    public Route route(Scan scan, Dimension dimension) {
        return request.metricsRead().stream()
                .flatMap(metric -> Stream.ofNullable(
                        metric.cut(dimension).routes().get(scan.first().table())))
                .findFirst()
                .orElseThrow();
    }

    private void addOutputs(Definition metric) {
        Formula now = formula(metric);
        outputs.add(new Output(metric, now, metric.unit()));
        if (request.compare() != null) {
            Formula then = now.earlier(comparisonShift());
            Formula change = Formula.of(
                    Operator.DIVIDE, Formula.of(Operator.SUBTRACT, now, then), Formula.of(Operator.ABS, then));
            outputs.add(new Output(metric, then, metric.unit()));
            outputs.add(new Output(metric, change, "percent"));
        }
    }

    private Shift comparisonShift() {
        Grain grain = request.grain();
        if (request.compare() == Request.Compare.PREVIOUS_YEAR) {
            return new Shift(1, Grain.YEAR).at(grain);
        }
        return grain == null ? request.period().length() : new Shift(1, grain);
    }

    /** A period that is still running would lose against any whole one, so both sides stop at the same point. */
    private DayRange likeForLike(List<Reading> readings) {
        long periods = readings.stream()
                .filter(reading -> !reading.onOneDay())
                .map(Reading::shifts)
                .distinct()
                .count();
        DayRange asked = request.period();
        return periods > 1 && !asked.startsAfter(asOf) ? asked.through(asOf) : asked;
    }

    private Scan scan(List<Reading> alike) {
        Reading reading = alike.get(0);
        boolean future = reading.onOneDay() && period.startsAfter(asOf);
        DayRange shifted = reading.onOneDay() && !future ? period.through(asOf) : period;
        for (Shift shift : reading.shifts()) {
            shifted = shifted.earlier(shift, calendar, request.grain() == Grain.DAY);
        }
        DayRange days = reading.onOneDay() && !future ? daysRead(reading, shifted) : shifted;
        List<Measure> measures = alike.stream().map(Reading::measure).distinct().toList();
        return new Scan(scans.size() + 1, reading, measures, shifted, days, future);
    }

    private DayRange daysRead(Reading reading, DayRange shifted) {
        LocalDate from = shifted.from();
        LocalDate end = requireNonNull(shifted.before());
        Grain grain = request.grain();
        if (grain == null) {
            LocalDate readEnd = Scan.atStart(reading) ? requireNonNull(from).plusDays(1) : end;
            return new DayRange(Scan.firstDay(reading, calendar, () -> from, readEnd), readEnd);
        }
        if (from == null) {
            return new DayRange(null, end);
        }
        LocalDate firstEnd = Scan.atStart(reading)
                ? from.plusDays(1)
                : Collections.min(List.of(end, calendar.plus(grain, calendar.startOf(grain, from), 1)));
        return new DayRange(Scan.firstDay(reading, calendar, () -> from, firstEnd), end);
    }

    /**
     * A probe is a further pass over the table, so it is left out where the rows tell enough: when every scan covers
     * the same days of one source, any row shows that those days are in the data.
     */
    private boolean needsProbes() {
        // An answer from a snapshot has to say how old that is.
        if (request.grain() != null || timedScans().anyMatch(scan -> scan.level() instanceof Metric.Snapshot)) {
            return true;
        }
        if (scans.values().stream().allMatch(scan -> scan.days().equals(DayRange.ALL))) {
            return false;
        }
        Scan first = scans().get(0);
        boolean alike = scans.values().stream()
                .allMatch(scan -> scan.timed()
                        && scan.days().equals(first.days())
                        && scan.source().equals(first.source()));
        boolean filtered = !request.rowFilters().isEmpty()
                || scans.values().stream().anyMatch(scan -> scan.first().filter() != null);
        return !alike || (total() && filtered);
    }
}
