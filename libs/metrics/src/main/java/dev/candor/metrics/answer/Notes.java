package dev.candor.metrics.answer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.metrics.definition.Definition;
import dev.candor.metrics.definition.Measure;
import dev.candor.metrics.definition.Shift;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.plan.Scan;
import dev.candor.metrics.request.DayRange;
import dev.candor.metrics.request.Request;
import dev.candor.text.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What an answer says beside its sentence: exactly what it read, and how it could mislead. */
public final class Notes {
    private final Plan plan;
    private final Request request;

    public Notes(Plan plan) {
        this.plan = plan;
        this.request = plan.request();
    }

    public List<String> assumptions() {
        Set<String> notes = new LinkedHashSet<>();
        for (Scan scan : plan.scans()) {
            for (Measure measure : scan.measures()) {
                Metric metric = measure.metric();
                String label = StringUtils.capitalize(metric.label());
                notes.add(label + ": " + rowsRead(scan) + ".");
                if (metric.filter() != null) {
                    notes.add(label + ": only rows where " + metric.filter() + ".");
                }
            }
        }
        filters(request, Integer.MAX_VALUE).forEach(filter -> notes.add("Filter: " + filter + "."));
        notes.addAll(calendar());
        if (request.compare() != null && request.grain() != null) {
            Shift shift =
                    plan.outputs().get(1).formula().readings().get(0).shifts().get(0);
            notes.add("Each " + Words.of(request.grain()) + " is compared with " + shift + " earlier.");
        }
        if (request.limit() != null && !plan.total()) {
            notes.add("Rows are ordered by " + order() + ", and cut after " + request.limit() + ".");
        }
        return List.copyOf(notes);
    }

    public List<String> warnings(Result result) {
        List<String> warnings = new ArrayList<>();
        for (Definition metric : request.metricsRead()) {
            request.dimensionsRead()
                    .forEach(dimension -> warnings.addAll(metric.cut(dimension).warnings()));
            request.dimensions().stream()
                    .filter(dimension -> metric.cut(dimension).bridged())
                    .forEach(dimension -> warnings.add("A row counts once under each " + label(dimension)
                            + " that it has, so the groups do not add up."));
        }
        if (!plan.period().equals(request.period()) && result.covers(plan.asOf())) {
            warnings.add("The period runs past " + plan.asOf()
                    + ", so it is cut there, and the earlier period at the same point.");
        }
        if (plan.scans().stream().anyMatch(Scan::future)) {
            warnings.add("Levels and running totals have no value after " + plan.asOf() + ".");
        }
        if (result.tiedAtCut()) {
            warnings.add(
                    "There is a tie at the cut: at least one row that is left out ranks the same as the last one.");
        }
        if (result.truncated()) {
            warnings.add(
                    "Only the first " + result.rows().size() + " rows are given, so they do not add up to a total.");
        }
        Stream.ofNullable(request.grain()).forEach(grain -> warnings.addAll(seriesWarnings(grain, result)));
        return warnings;
    }

    /** Each filter in words, naming up to {@code most} of its values. */
    static List<String> filters(Request request, int most) {
        List<String> words = new ArrayList<>();
        for (Request.RowFilter filter : request.rowFilters()) {
            List<String> values = filter.values().stream().map(Notes::plain).toList();
            words.add(filter.comparison().words(label(filter.dimension()), firstOf(values, most)));
        }
        for (Request.ResultFilter filter : request.resultFilters()) {
            List<String> values = filter.values().stream().map(Notes::plain).toList();
            words.add(filter.comparison().words(filter.metric().metric().label(), firstOf(values, most)));
        }
        return words;
    }

    static String label(Dimension dimension) {
        return requireNonNullElse(dimension.label(), dimension.name().replace('_', ' '));
    }

    static String plain(Object value) {
        return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    }

    private static List<String> firstOf(List<String> values, int most) {
        if (values.size() <= most) {
            return values;
        }
        return Stream.concat(values.stream().limit(most), Stream.of((values.size() - most) + " more"))
                .toList();
    }

    private String rowsRead(Scan scan) {
        String rows = "rows of " + scan.first().table();
        if (!scan.timed()) {
            return "all " + rows + " as they are now";
        }
        String column = scan.source().time().column().toString();
        String dates = PeriodWords.exact(scan.days()) + " (" + plan.contract().timezone() + ")";
        if (scan.future() || !scan.reading().onOneDay()) {
            return rows + " by " + column + ", " + dates;
        }
        String day = request.grain() == null ? scan.days().last().toString() : "each " + Words.of(request.grain());
        if (scan.level() instanceof Metric.Active active) {
            String read = request.grain() == null ? " (" + plan.contract().timezone() + ")" : ", " + dates;
            return "%s that had started (%s) and not ended (%s) at the end of %s%s"
                    .formatted(rows, column, active.end(), day, read);
        }
        if (scan.level() instanceof Metric.Snapshot snapshot) {
            List<String> keys = snapshot.per().stream().map(ColumnRef::toString).toList();
            String each = keys.isEmpty() ? "" : " for each " + Words.list(keys, "and");
            return "%s with the last %s%s as of the end of %s, %s".formatted(rows, column, each, day, dates);
        }
        String edge = Scan.atStart(scan.reading()) ? "the first day of " : "the last day of ";
        String read = request.grain() == null ? "" : ", read on " + edge + day;
        return "%s by %s, %s, accumulated %s%s".formatted(rows, column, dates, span(scan), read);
    }

    private static String span(Scan scan) {
        Metric.Span span = requireNonNull(scan.reading().cumulative()).span();
        if (span instanceof Metric.Trailing trailing) {
            return "over " + new Shift(trailing.count(), trailing.unit());
        }
        return span instanceof Metric.ToDate toDate
                ? "since the start of the " + Words.of(toDate.period())
                : "since the data began";
    }

    private List<String> calendar() {
        Contract.Calendar calendar = plan.contract().calendar();
        Grain grain = request.grain();
        if (grain == Grain.WEEK) {
            return List.of(
                    "Weeks start on " + calendar.weekStart().getDisplayName(TextStyle.FULL, Locale.ENGLISH) + ".");
        }
        if ((grain == Grain.QUARTER || grain == Grain.YEAR) && calendar.fiscalYearStart() != Month.JANUARY) {
            return List.of("Quarters and years are fiscal: a year starts in "
                    + calendar.fiscalYearStart().getDisplayName(TextStyle.FULL, Locale.ENGLISH) + ".");
        }
        return List.of();
    }

    private String order() {
        List<String> names = request.columnNames();
        return request.order().stream()
                .map(sort -> names.get(sort.column()) + (sort.descending() ? " descending" : " ascending"))
                .collect(Collectors.joining(", then "));
    }

    private List<String> seriesWarnings(Grain grain, Result result) {
        List<String> warnings = new ArrayList<>();
        DayRange period = plan.period();
        LocalDate from = period.from();
        if (from != null && !plan.startsPeriod(from) && result.covers(from)) {
            warnings.add("The first " + Words.of(grain) + " is partial: it starts on " + from + ".");
        }
        if (period.before() != null && !plan.startsPeriod(period.before()) && result.covers(period.last())) {
            warnings.add("The last " + Words.of(grain) + " is partial: it ends on " + period.last() + ".");
        }
        if (plan.fillsIfItFits() && !result.truncated() && result.hasGaps(grain)) {
            warnings.add(
                    "To fit the answer, a group has no row for a " + Words.of(grain) + " in which it has no data.");
        }
        return warnings;
    }
}
