package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.cli.dbt.DbtMetric.Accumulation;
import dev.candor.cli.dbt.DbtMetric.Input;
import dev.candor.cli.dbt.DbtMetric.Params;
import dev.candor.cli.dbt.DbtMetric.Window;
import dev.candor.cli.outline.MetricOutline;
import dev.candor.contract.Metric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Carries over one dbt metric, with a further metric for each input that it narrows by a filter. */
final class MetricImport {
    static final int DEEPEST_NESTING = 20;
    static final int MOST_INPUTS = 200;

    private static final Pattern PERIOD = Pattern.compile("day|week|month|quarter|year");
    private static final Pattern NAME = Pattern.compile("(?<![\\w.])[\\p{L}_]\\w*+(?!\\s*\\()");
    /** Projects write these so that a division keeps its fraction, which a formula's always does. */
    private static final Pattern WIDENING = Pattern.compile(
            "(?i)cast\\s*\\(\\s*(\\w+)\\s+as\\s+(?:float8?|double(?: precision)?)\\s*\\)|::\\s*(?:float8?|double(?: precision)?)\\b(?!\\s*\\()");
    /** A sum over no rows is null in MetricFlow and zero here, so only a fall-back to zero means the same. */
    private static final Pattern OTHER_FALLBACK =
            Pattern.compile("(?i)coalesce\\s*\\((?!\\s*\\w+\\s*,\\s*0(?:\\.0+)?\\s*\\))");

    private final Map<String, DbtMetric> project;
    private final MeasureImport measures;
    private final Predicate<String> taken;
    private final DbtMetric root;
    private final Map<String, MetricOutline> made = new LinkedHashMap<>();
    private int inputs;

    MetricImport(DbtMetric root, Map<String, DbtMetric> project, MeasureImport measures, Predicate<String> taken) {
        this.root = root;
        this.project = project;
        this.measures = measures;
        this.taken = taken;
    }

    /** The metric and those made for it, by name. */
    Map<String, MetricOutline> metrics() throws NotCarried {
        if (!Metric.NAME.matcher(root.name()).matches()) {
            throw new NotCarried("a metric's name may hold only letters, digits and _");
        }
        MetricOutline metric = convert(root, List.of(), 0);
        metric.label = root.label();
        metric.whenToUse = root.description();
        metric.owner = root.labels().text("owner");
        metric.unit = root.labels().text("unit");
        made.put(root.name(), metric);
        return made;
    }

    private MetricOutline convert(DbtMetric metric, List<String> outerFilters, int depth) throws NotCarried {
        if (depth > DEEPEST_NESTING || inputs++ > MOST_INPUTS) {
            throw new NotCarried("it is made of itself, or nests deeper than %s or has over %s inputs"
                    .formatted(DEEPEST_NESTING, MOST_INPUTS));
        }
        Params params = metric.typeParams();
        if (params == null) {
            throw new NotCarried("it is older than the semantic layer");
        }
        List<String> filters = DbtMetric.and(outerFilters, metric.filter());
        return switch (metric.type()) {
            case "simple" -> measures.metric(metric.name(), params, filters);
            case "cumulative" -> cumulative(metric, params, filters, depth);
            case "ratio" -> ratio(params, filters, depth);
            case "derived" -> derived(params, filters, depth);
            default -> throw new NotCarried("a contract has no " + metric.type() + " metrics");
        };
    }

    private MetricOutline cumulative(DbtMetric source, Params params, List<String> filters, int depth)
            throws NotCarried {
        Accumulation rule = requireNonNullElse(params.cumulativeTypeParams(), new Accumulation(null, "", "", null));
        Input input = rule.metric();
        MetricOutline metric = input == null
                ? measures.metric(source.name(), params, filters)
                : convert(find(input), DbtMetric.and(filters, input.filter()), depth + 1);
        Input measure = params.measure() == null ? input : params.measure();
        requireNoTimeFilter(DbtMetric.and(filters, measure == null ? null : measure.filter()));
        if (rule.periodAgg().equals("average")) {
            throw new NotCarried("a running total is read at a period's start or end, and never averaged");
        }
        if (metric.table.isEmpty() || !metric.cumulative.isEmpty()) {
            throw new NotCarried("it accumulates something other than a measure");
        }
        Window window = rule.window() == null ? params.window() : rule.window();
        String toDate = rule.grainToDate().isEmpty() ? params.grainToDate() : rule.grainToDate();
        if (window != null) {
            metric.cumulative = length(window);
        } else {
            metric.cumulative = toDate.isEmpty() ? "all" : period(toDate);
        }
        metric.atStart = !rule.periodAgg().equals("last");
        return metric;
    }

    private MetricOutline ratio(Params params, List<String> filters, int depth) throws NotCarried {
        if (params.numerator() == null || params.denominator() == null) {
            throw new NotCarried("it lacks a numerator or a denominator");
        }
        var metric = new MetricOutline();
        metric.expr = operand(params.numerator(), metric, filters, depth) + " / "
                + operand(params.denominator(), metric, filters, depth);
        return metric;
    }

    private MetricOutline derived(Params params, List<String> filters, int depth) throws NotCarried {
        var metric = new MetricOutline();
        Map<String, String> operands = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Input input : params.metrics()) {
            operands.put(
                    input.alias().isEmpty() ? input.name() : input.alias(), operand(input, metric, filters, depth));
        }
        String formula = WIDENING.matcher(params.expr())
                .replaceAll("$1")
                .replaceAll("--.*", "")
                .replaceAll("\\s+", " ");
        if (OTHER_FALLBACK.matcher(formula).find()) {
            throw new NotCarried("its coalesce would not fall back where a sum has no rows, since that is zero here");
        }
        if (!NAME.matcher(formula).results().allMatch(name -> operands.containsKey(name.group()))) {
            throw new NotCarried("`" + formula.strip() + "` is more than arithmetic over its inputs");
        }
        metric.expr = NAME.matcher(formula)
                .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(operands.get(name.group()))));
        return metric;
    }

    /** How a formula refers to one of its inputs. */
    private String operand(Input input, MetricOutline user, List<String> outerFilters, int depth) throws NotCarried {
        if (!input.offsetToGrain().isEmpty()) {
            throw new NotCarried("a formula cannot look back to the start of a period");
        }
        List<String> filters = DbtMetric.and(outerFilters, input.filter());
        DbtMetric source = find(input);
        MetricOutline converted = convert(source, filters, depth + 1);
        user.lineage = Stream.concat(user.lineage.stream(), converted.lineage.stream())
                .distinct()
                .toList();
        String name = filters.isEmpty() ? input.name() : addNarrowed(input, converted);
        if (input.offsetWindow() == null) {
            return name;
        }
        requireNoTimeFilter(filters);
        return "prior(" + name + ", " + length(input.offsetWindow()) + ")";
    }

    private String addNarrowed(Input input, MetricOutline narrowed) {
        String name = root.name() + "_" + (input.alias().isEmpty() ? input.name() : input.alias());
        while (taken.test(name) || made.containsKey(name)) {
            name += "_input";
        }
        narrowed.whenToUse = "As an input of " + root.name() + ": " + input.name() + ", narrowed by its filter.";
        made.put(name, narrowed);
        return name;
    }

    private DbtMetric find(Input input) throws NotCarried {
        return Optional.ofNullable(project.get(input.name()))
                .orElseThrow(() -> new NotCarried("its input " + input.name() + " is not in the manifest"));
    }

    /** MetricFlow may apply such a filter to the periods shown, where a contract's applies to the rows read. */
    private static void requireNoTimeFilter(List<String> filters) throws NotCarried {
        if (filters.stream().anyMatch(filter -> filter.contains(FilterImport.METRIC_TIME))) {
            throw new NotCarried("it filters on metric_time and also reads other periods");
        }
    }

    private static String length(Window window) throws NotCarried {
        return window.count() + " " + period(window.granularity()) + (window.count() == 1 ? "" : "s");
    }

    private static String period(String granularity) throws NotCarried {
        if (!PERIOD.matcher(granularity).matches()) {
            throw new NotCarried("a contract has no period of " + granularity);
        }
        return granularity;
    }
}
