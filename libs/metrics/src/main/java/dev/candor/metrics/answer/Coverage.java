package dev.candor.metrics.answer;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.message.Profile.DateRange;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.plan.Scan;
import dev.candor.metrics.request.DayRange;
import dev.candor.text.Words;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the days that a query read lie against the days that have data. */
public final class Coverage {
    private final Plan plan;
    private final boolean anyRows;
    private final Map<Scan.Source, DateRange> ranges = new HashMap<>();

    /** Whether the ranges are the query's own, and not the profile's. */
    private final boolean fresh;

    public Coverage(Plan plan, List<List<@Nullable Object>> rows, List<DateRange> profiled) {
        this.plan = plan;
        int width = plan.request().columnNames().size();
        anyRows = !rows.isEmpty() && !(plan.total() && isZero(rows.get(0).get(width)));
        fresh = !rows.isEmpty() && !plan.probes().isEmpty();
        if (fresh) {
            readProbes(rows.get(0), plan.total() ? width + 1 : width);
        } else {
            plan.timedScans().forEach(scan -> takeFromProfile(scan, profiled));
        }
    }

    /** Whether a total rests on no rows, and nothing shows that its period has data. It must not read as zero. */
    boolean blank() {
        return plan.total() && !anyRows && plan.scans().stream().noneMatch(this::surelyInside);
    }

    /** The data's range, when all that was asked for lies outside it. */
    Optional<DateRange> missed() {
        boolean allOutside = plan.scans().stream()
                .allMatch(scan -> rangeOf(scan)
                        .filter(data -> !scan.days().overlaps(data))
                        .isPresent());
        return allOutside && !anyRows ? rangeOf(plan.scans().get(0)) : Optional.empty();
    }

    public List<String> warnings() {
        return plan.timedScans()
                .filter(scan -> !scan.future())
                .flatMap(scan -> rangeOf(scan).stream()
                        .flatMap(data -> Stream.concat(lateStart(scan, data).stream(), warning(scan, data).stream())))
                .toList();
    }

    /** "Invoice.InvoiceDate runs from ... to ...", with no full stop. */
    String words(DateRange data) {
        String verb = fresh ? data.column() + " runs" : "When last profiled, " + data.column() + " ran";
        return verb + " from " + data.first() + " to " + data.last();
    }

    /** A series with no start begins with the data, and a short first period would make the second look like growth. */
    private Optional<String> lateStart(Scan scan, DateRange data) {
        Grain grain = plan.request().grain();
        boolean openSeries = grain != null && plan.request().period().from() == null && scan.level() == null;
        if (!openSeries || !scan.days().overlaps(data) || plan.startsPeriod(data.first())) {
            return Optional.empty();
        }
        return Optional.of(words(data) + ", so its first " + Words.of(requireNonNull(grain)) + " may be incomplete.");
    }

    private Optional<String> warning(Scan scan, DateRange data) {
        DayRange days = scan.days();
        String period = PeriodWords.of(days);
        if (!days.overlaps(data)) {
            return Optional.of(words(data) + ", so there is no data " + period + ".");
        }
        if (scan.level() instanceof Metric.Active) {
            return Optional.empty();
        }
        boolean startsEarly =
                scan.level() == null && days.from() != null && days.from().isBefore(data.first());
        // A series with no end stops with the data.
        Grain grain = plan.request().grain();
        boolean openSeries = grain != null && plan.request().period().before() == null;
        boolean endsLate = !days.endsBefore(data.last().plusDays(1));
        if (startsEarly || (endsLate && days.before() != null && !openSeries)) {
            return Optional.of(words(data) + ", so the data covers only some of the days " + period + ".");
        }
        if (grain != null && endsLate && !plan.startsPeriod(data.last().plusDays(1))) {
            return Optional.of(words(data) + ", so its last " + Words.of(grain) + " may be incomplete.");
        }
        return Optional.empty();
    }

    private boolean surelyInside(Scan scan) {
        if (scan.days().equals(DayRange.ALL)) {
            return true;
        }
        // The profile of a calendar table has days that the metric's rows lack.
        boolean ownDates = fresh || scan.source().time().hops().isEmpty();
        return ownDates
                && !scan.future()
                && !(scan.level() instanceof Metric.Snapshot)
                && rangeOf(scan).filter(scan.days()::overlaps).isPresent();
    }

    private Optional<DateRange> rangeOf(Scan scan) {
        return scan.timed() ? Optional.ofNullable(ranges.get(scan.source())) : Optional.empty();
    }

    private void readProbes(List<@Nullable Object> row, int start) {
        int cell = start;
        for (Scan.Source source : plan.probes()) {
            if (row.get(cell) instanceof String first && row.get(cell + 1) instanceof String last) {
                readRange(source.time().column(), first, last).ifPresent(range -> ranges.put(source, range));
            }
            cell += 2;
        }
    }

    /** Empty where an end is no ordinary day, such as PostgreSQL's {@code infinity}. */
    private static Optional<DateRange> readRange(ColumnRef column, String first, String last) {
        try {
            var range = new DateRange(column, LocalDate.parse(first), LocalDate.parse(last));
            return Optional.of(range).filter(read -> DayRange.supports(read.last()));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** Rows from days that the profile does not know show that it is out of date. */
    private void takeFromProfile(Scan scan, List<DateRange> profiled) {
        profiled.stream()
                .filter(data -> data.column().equals(scan.first().time()))
                .filter(data -> !anyRows || scan.days().overlaps(data))
                .findFirst()
                .ifPresent(data -> ranges.put(scan.source(), data));
    }

    private static boolean isZero(@Nullable Object count) {
        return count instanceof Number number && number.longValue() == 0;
    }
}
