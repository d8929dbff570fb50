package dev.candor.metrics.answer;

import static org.apache.commons.lang3.StringUtils.capitalize;

import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.metrics.definition.Definition;
import dev.candor.metrics.definition.Formula;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.plan.Scan;
import dev.candor.metrics.request.DayRange;
import dev.candor.metrics.request.Request;
import dev.candor.text.Amounts;
import dev.candor.text.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The line that answers the question. Each number in it is a cell of the result, or a count of its rows. */
public final class Sentence {
    private static final int ROWS_NAMED = 5;

    /** "Orders", "Active accounts" and "Units sold", but not "Cost of sales". */
    private static final Pattern PLURAL_LABEL = Pattern.compile("(\\p{L}+ )?\\p{L}*[^sui]s( \\p{L}+ed| sold)?");

    /** The first word of "Units sold", but not of "API calls" or "Drink Orders". */
    private static final Pattern CAPITALIZED_WORD = Pattern.compile("^\\p{Lu}\\p{Ll}+\\b(?!.*\\p{Lu}\\p{Ll})");

    private final Plan plan;
    private final Request request;
    private final Result result;
    private final Coverage coverage;

    /** Columns for each metric: its value, and in a comparison the earlier value and the change too. */
    private final int stride;

    public Sentence(Plan plan, Result result, Coverage coverage) {
        this.plan = plan;
        this.request = plan.request();
        this.result = result;
        this.coverage = coverage;
        stride = plan.outputs().size() / request.metrics().size();
    }

    public String write() {
        if (result.rows().isEmpty()) {
            return nothing();
        }
        if (plan.total()) {
            return eachMetric().map(this::total).collect(Collectors.joining(" "));
        }
        List<String> named =
                result.rows().stream().limit(ROWS_NAMED).map(this::row).toList();
        return capitalize(subject()) + selection() + ": " + String.join("; ", named) + rest() + ".";
    }

    /** Keeps the top few from reading as all that there are. */
    private String selection() {
        if (!result.limited()) {
            return "";
        }
        Request.Sort sort = request.order().get(0);
        int kept = result.rows().size();
        if (sort.column() < request.keys()) {
            return kept == 1 ? ", the first" : ", the first " + kept;
        }
        if (kept == 1) {
            return sort.descending() ? ", the highest" : ", the lowest";
        }
        return (sort.descending() ? ", the top " : ", the bottom ") + kept;
    }

    private String nothing() {
        if (plan.scans().stream().allMatch(Scan::future)) {
            return "There is no value yet for %s: that is after %s.".formatted(subject(), plan.asOf());
        }
        if (result.truncated()) {
            return "The rows for " + subject() + " are too large to show.";
        }
        return coverage.missed()
                .map(data -> "There is no data for " + subject() + ". " + coverage.words(data) + ".")
                .orElse("No rows were found for " + subject() + ".");
    }

    private String total(int output) {
        List<@Nullable Object> row = result.rows().get(0);
        Definition metric = plan.outputs().get(output).metric();
        String subject = name(metric) + when(output) + where();
        String value = row.get(output) == null ? " has no value" : verb(metric) + amount(row, output);
        if (request.compare() == null) {
            return subject + value + ".";
        }
        String then = amount(row, output + 1) + when(output + 1);
        if (!(row.get(output + 2) instanceof BigDecimal change)) {
            return subject + value + ", against " + then + ".";
        }
        return subject + value + ", " + movement(change) + " from " + then + ".";
    }

    /** "Orders" could be their worth or the orders themselves, so a count says that it is one. */
    private static String name(Definition metric) {
        return countsThings(metric)
                ? "The number of " + midSentence(metric)
                : capitalize(metric.metric().label());
    }

    private static String midSentence(Definition metric) {
        return CAPITALIZED_WORD
                .matcher(metric.metric().label())
                .replaceAll(word -> word.group().toLowerCase(Locale.ROOT));
    }

    private static boolean countsThings(Definition metric) {
        return hasPluralLabel(metric)
                && metric.formula() instanceof Formula.Reading reading
                && reading.measure().aggregate().counts();
    }

    private static boolean hasPluralLabel(Definition metric) {
        return PLURAL_LABEL.matcher(metric.metric().label()).matches();
    }

    private static String verb(Definition metric) {
        boolean plural = hasPluralLabel(metric) && !countsThings(metric);
        if (metric.timed()) {
            return plural ? " were " : " was ";
        }
        return plural ? " are " : " is ";
    }

    private static String movement(BigDecimal change) {
        if (change.signum() == 0) {
            return "unchanged";
        }
        return (change.signum() > 0 ? "up " : "down ") + Amounts.format(change.abs(), "percent");
    }

    private String subject() {
        List<String> labels =
                request.metrics().stream().map(Sentence::midSentence).toList();
        List<String> cuts = new ArrayList<>();
        Stream.ofNullable(request.grain()).map(Words::of).forEach(cuts::add);
        request.dimensions().forEach(dimension -> cuts.add(Notes.label(dimension)));
        List<String> times = eachMetric().map(this::when).distinct().toList();
        String by = cuts.isEmpty() ? "" : " by " + Words.list(cuts, "and");
        return Words.list(labels, "and") + by + (times.size() == 1 ? times.get(0) : asked()) + where();
    }

    /** The days that a column speaks of: a period, or the one day on which it was read. */
    private String when(int output) {
        List<Scan> scans = plan.outputs().get(output).formula().readings().stream()
                .map(plan::scanOf)
                .toList();
        int depth = request.compare() != null && output % stride == 1 ? 1 : 0;
        List<Scan> unshifted = scans.stream()
                .filter(scan -> scan.reading().shifts().size() == depth)
                .toList();
        if (request.grain() != null || unshifted.isEmpty() || !scans.stream().allMatch(Scan::timed)) {
            return depth == 0 ? asked() : " before";
        }
        Scan scan = unshifted.stream()
                .filter(candidate -> !candidate.reading().onOneDay())
                .findFirst()
                .orElse(unshifted.get(0));
        if (scan.reading().onOneDay() && !scan.future()) {
            return (scan.level() instanceof Metric.Snapshot ? " as of " : " on ")
                    + scan.days().last();
        }
        return " " + PeriodWords.of(scan.period());
    }

    private String asked() {
        return plan.period().equals(DayRange.ALL) ? "" : " " + PeriodWords.of(plan.period());
    }

    private String where() {
        List<String> filters = Notes.filters(request, ROWS_NAMED);
        return filters.isEmpty() ? "" : " where " + String.join(" and ", filters);
    }

    private String row(List<@Nullable Object> row) {
        List<String> keys = IntStream.range(0, request.keys())
                .mapToObj(key -> key(row, key))
                .toList();
        List<String> values = eachMetric()
                .map(output -> amount(row, output) + (stride == 1 ? "" : " (before, " + amount(row, output + 1) + ")"))
                .toList();
        return String.join(", ", keys) + ", " + Words.list(values, "and");
    }

    private String key(List<@Nullable Object> row, int column) {
        Object cell = row.get(column);
        Grain grain = request.grain();
        if (grain != null && column == 0) {
            return cell == null
                    ? "no date"
                    : PeriodWords.label(
                            grain,
                            LocalDate.parse(cell.toString()),
                            plan.contract().calendar());
        }
        String dimension = Notes.label(request.dimensions().get(grain == null ? column : column - 1));
        if (cell == null) {
            return "no " + dimension;
        }
        return cell instanceof String text ? text : dimension + " " + Notes.plain(cell);
    }

    private String rest() {
        int more = result.rows().size() - ROWS_NAMED;
        if (result.truncated()) {
            return "; and more, of which only the first " + result.rows().size() + " rows are given";
        }
        return more <= 0 ? "" : "; and " + more + (more == 1 ? " more row" : " more rows");
    }

    private String amount(List<@Nullable Object> row, int output) {
        Object cell = row.get(request.keys() + output);
        if (cell instanceof Number number) {
            return Amounts.format(number, plan.outputs().get(output).unit());
        }
        return cell == null ? "no value" : cell.toString();
    }

    /** The place of each metric's own value among the outputs. */
    private Stream<Integer> eachMetric() {
        return IntStream.range(0, request.metrics().size()).mapToObj(metric -> metric * stride);
    }
}
