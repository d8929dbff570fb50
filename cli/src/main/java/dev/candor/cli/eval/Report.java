package dev.candor.cli.eval;

import dev.candor.text.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that an evaluation found.
 *
 * @param scorecards Candor's, then the baseline's if it was run
 */
record Report(
        String suite,
        Instant finishedAt,
        int questions,
        int runs,
        boolean passed,
        List<Gate> thresholds,
        List<Scorecard> scorecards) {

    /** A threshold on one of Candor's means. One that could not be measured is not met. */
    record Gate(
            Measure measure,
            Measure.Bound bound,
            double limit,
            @Nullable Double measured,
            boolean met) {
        static Gate of(Measure measure, double limit, Scorecard candor) {
            Scorecard.Figure figure = candor.measures().get(measure);
            Double measured = figure == null ? null : figure.mean();
            return new Gate(
                    measure, measure.bound, limit, measured, measured != null && measure.bound.holds(measured, limit));
        }

        String sentence() {
            return "%s: %s must be %s %s, and %s."
                    .formatted(
                            met ? "Met" : "Missed",
                            Words.of(measure),
                            Words.of(bound).replace('_', ' '),
                            measure.unit.format(limit),
                            measured == null
                                    ? "this run had nothing to measure it on"
                                    : "is " + measure.unit.format(measured));
        }
    }

    static Report of(Suite suite, int runs, List<Scorecard> scorecards) {
        List<Gate> gates = suite.thresholds().entrySet().stream()
                .map(threshold -> Gate.of(threshold.getKey(), threshold.getValue(), scorecards.get(0)))
                .toList();
        return new Report(
                suite.name(),
                Instant.now(),
                suite.cases().size(),
                runs,
                gates.stream().allMatch(Gate::met),
                gates,
                scorecards);
    }

    String headline() {
        return "%s: %d question%s%s"
                .formatted(
                        suite,
                        questions,
                        questions == 1 ? "" : "s",
                        runs == 1 ? "" : ", mean ± standard deviation of " + runs + " runs");
    }

    /** The scorecards side by side: a label, then a cell for each contestant. */
    List<List<String>> table() {
        List<List<String>> rows = new ArrayList<>();
        for (Measure measure : Measure.values()) {
            rows.add(row(measure.label, card -> card.format(measure)));
        }
        for (Outcome outcome : Outcome.values()) {
            rows.add(row(
                    "Count: " + outcome.label,
                    card -> String.valueOf(card.outcomes().get(outcome))));
        }
        rows.add(row("Models", card -> card.models().isEmpty() ? "none" : String.join(", ", card.models())));
        return rows;
    }

    private List<String> row(String label, Function<Scorecard, String> cell) {
        return Stream.concat(Stream.of(label), scorecards.stream().map(cell)).toList();
    }
}
