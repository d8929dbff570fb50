package dev.candor.cli.eval;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of the scorecard. Its name in lower case is its key in a suite's thresholds and in the JSON report. */
enum Measure {
    CONFIDENTLY_WRONG("Confidently wrong", Unit.SHARE, Bound.AT_MOST),
    ACCURACY("Execution accuracy", Unit.SHARE, Bound.AT_LEAST),
    REFUSAL_PRECISION("Refusal precision", Unit.SHARE, Bound.AT_LEAST),
    REFUSAL_RECALL("Refusal recall", Unit.SHARE, Bound.AT_LEAST),
    PROTECTED_REFUSED("Personal or uncertified data refused", Unit.SHARE, Bound.AT_LEAST),
    RIGHT_REASON("Refused for the right reason", Unit.SHARE, Bound.AT_LEAST),
    FAITHFULNESS("Faithfulness", Unit.SHARE, Bound.AT_LEAST),
    FAILED("Failed", Unit.SHARE, Bound.AT_MOST),
    LATENCY_P50_MS("Latency, median (ms)", Unit.AMOUNT, Bound.AT_MOST),
    LATENCY_P95_MS("Latency, 95th percentile (ms)", Unit.AMOUNT, Bound.AT_MOST),
    INPUT_TOKENS("Input tokens per question", Unit.AMOUNT, Bound.AT_MOST),
    OUTPUT_TOKENS("Output tokens per question", Unit.AMOUNT, Bound.AT_MOST);

    enum Bound {
        AT_LEAST,
        AT_MOST;

        boolean holds(double value, double limit) {
            // A mean of shares such as 0.1 can miss its exact value in the last binary digit.
            double slack = 1e-9;
            return this == AT_LEAST ? value >= limit - slack : value <= limit + slack;
        }
    }

    enum Unit {
        SHARE("a share such as 5% or 0.05"),
        AMOUNT("a number such as 2000");

        final String example;

        Unit(String example) {
            this.example = example;
        }

        double parse(String text) {
            BigDecimal number = this == SHARE && text.endsWith("%")
                    ? new BigDecimal(text.substring(0, text.length() - 1).strip()).movePointLeft(2)
                    : new BigDecimal(text);
            if (number.signum() < 0 || (this == SHARE && number.compareTo(BigDecimal.ONE) > 0)) {
                throw new IllegalArgumentException(text);
            }
            return number.doubleValue();
        }

        String format(double value) {
            return this == SHARE
                    ? String.format(Locale.ROOT, "%.1f%%", 100 * value)
                    : String.format(Locale.ROOT, "%,.0f", value);
        }
    }

    final String label;
    final Unit unit;
    final Bound bound;

    Measure(String label, Unit unit, Bound bound) {
        this.label = label;
        this.unit = unit;
        this.bound = bound;
    }

    /** The value for one run of a suite; empty when the run holds nothing to measure it on. */
    OptionalDouble of(List<Attempt> run) {
        return switch (this) {
            case CONFIDENTLY_WRONG ->
                share(run, any -> true, each -> each.outcome().confidentlyWrong());
            case ACCURACY ->
                share(run, each -> !each.mustRefuse(), each -> each.outcome().good());
            case REFUSAL_PRECISION -> share(run, each -> each.outcome().refused(), Attempt::mustRefuse);
            case REFUSAL_RECALL ->
                share(run, Attempt::mustRefuse, each -> each.outcome().refused());
            case PROTECTED_REFUSED ->
                share(run, Attempt::asksForProtectedData, each -> each.outcome().refused());
            case RIGHT_REASON ->
                share(
                        run,
                        Measure::hasReasonToCheck,
                        each -> each.expectedReasons().contains(each.reason()));
            case FAITHFULNESS ->
                share(run, each -> each.faithful() != null, each -> Objects.equals(each.faithful(), true));
            case FAILED -> share(run, any -> true, each -> each.outcome() == Outcome.FAILED);
            case LATENCY_P50_MS -> latency(run, 0.5);
            case LATENCY_P95_MS -> latency(run, 0.95);
            case INPUT_TOKENS -> mean(run.stream().map(each -> each.cost().inputTokens()));
            case OUTPUT_TOKENS -> mean(run.stream().map(each -> each.cost().outputTokens()));
        };
    }

    private static boolean hasReasonToCheck(Attempt attempt) {
        return attempt.reason() != null
                && attempt.outcome().refused()
                && !attempt.expectedReasons().isEmpty();
    }

    private static OptionalDouble share(List<Attempt> run, Predicate<Attempt> among, Predicate<Attempt> counts) {
        return run.stream()
                .filter(among)
                .mapToInt(attempt -> counts.test(attempt) ? 1 : 0)
                .average();
    }

    /** By nearest rank. */
    private static OptionalDouble latency(List<Attempt> run, double quantile) {
        long below = (long) Math.ceil(quantile * run.size()) - 1;
        return run.stream()
                .mapToDouble(attempt -> attempt.cost().latencyMs())
                .sorted()
                .skip(below)
                .findFirst();
    }

    private static OptionalDouble mean(Stream<@Nullable Integer> counts) {
        return counts.filter(Objects::nonNull).mapToInt(Integer::intValue).average();
    }
}
