package dev.candor.cli.eval;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's results over all runs.
 *
 * @param outcomes how many attempts ended in each way
 */
record Scorecard(
        String name,
        Set<String> models,
        Map<Measure, Figure> measures,
        Map<Outcome, Integer> outcomes,
        List<Attempt> attempts) {

    /** A measure's mean over the runs, and with several runs its sample standard deviation. */
    record Figure(double mean, @Nullable Double spread, List<Double> runs) {
        static Figure of(List<Double> runs) {
            double mean = runs.stream().mapToDouble(value -> value).average().orElseThrow();
            double squares = runs.stream()
                    .mapToDouble(value -> (value - mean) * (value - mean))
                    .sum();
            return new Figure(mean, runs.size() > 1 ? Math.sqrt(squares / (runs.size() - 1)) : null, runs);
        }
    }

    static Scorecard of(String name, List<Attempt> attempts) {
        Collection<List<Attempt>> runs = attempts.stream()
                .collect(Collectors.groupingBy(Attempt::run, TreeMap::new, Collectors.toList()))
                .values();
        Map<Measure, Figure> measures = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            List<Double> values = runs.stream()
                    .flatMap(run -> measure.of(run).stream().boxed())
                    .toList();
            if (!values.isEmpty()) {
                measures.put(measure, Figure.of(values));
            }
        }
        Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
        Stream.of(Outcome.values()).forEach(outcome -> outcomes.put(outcome, 0));
        Set<String> models = new TreeSet<>();
        for (Attempt attempt : attempts) {
            outcomes.merge(attempt.outcome(), 1, Integer::sum);
            models.addAll(attempt.cost().models());
        }
        return new Scorecard(name, models, measures, outcomes, attempts);
    }

    String format(Measure measure) {
        Figure figure = measures.get(measure);
        if (figure == null) {
            return "-";
        }
        String mean = measure.unit.format(figure.mean());
        return figure.spread() == null ? mean : mean + " ± " + measure.unit.format(figure.spread());
    }
}
