package dev.candor.planner.resolve.query;

import dev.candor.contract.Grain;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.text.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a comparison in time. A metric query can look back one period or one year, so any other pair is in doubt. */
final class ComparisonReader {
    private static final String PREVIOUS_YEAR = "previous_year";
    private static final String PREVIOUS_PERIOD = "previous_period";
    private static final String NOT_IN_A_ROW = "The periods of one question must follow each other with no gap.";
    private static final String UNRELATED =
            "A period can be compared with the one just before it, or with itself a year before.";

    private final Draft draft;
    private final LocalDate asOf;
    private final SpanReader spans;

    ComparisonReader(Draft draft, LocalDate asOf) {
        this.draft = draft;
        this.asOf = asOf;
        this.spans = new SpanReader(draft, asOf);
    }

    void read() {
        List<Node> comparisons = draft.sentence.clauses("comparison");
        draft.doubtExtras(comparisons, "A question can have one comparison.");
        boolean askedToCompare = draft.root().has("@compare");
        if (comparisons.isEmpty()) {
            // "Compare revenue between 2023 and 2024" does not ask for their sum.
            boolean sideBySide = draft.grain != null
                    || (draft.groupings() > 0 && !draft.root().has("through"));
            if (askedToCompare && !sideBySide) {
                draft.doubt(draft.sentence.clauses("request").get(0), "It does not say what to set side by side.");
            }
        } else if (comparisons.get(0).has("more_periods")
                || (comparisons.get(0).has("@if_compared") && !askedToCompare)) {
            joinPeriods(comparisons.get(0));
        } else {
            readComparison(comparisons.get(0));
        }
    }

    /** "In 2023 and 2024" gives a row for each, unless it asks for their total or names a grain. */
    private void joinPeriods(Node list) {
        List<Span> parts = new ArrayList<>();
        Span.of(draft.period).filter(span -> draft.root().has("during")).ifPresent(parts::add);
        for (Node next : list.all("against")) {
            LocalDate latest =
                    parts.isEmpty() ? asOf : LocalDate.of(parts.get(0).from().getYear(), 12, 31);
            parts.add(spans.read(next, latest));
        }
        if (parts.size() < 2 || (draft.root().has("when") && !draft.root().has("during"))) {
            draft.doubt(list);
            return;
        }
        Optional<Span> joined = Optional.of(parts.get(0));
        for (Span part : parts.subList(1, parts.size())) {
            joined = joined.flatMap(part::joinedTo);
        }
        joined.ifPresentOrElse(span -> draft.period = span.period(), () -> draft.doubt(list, NOT_IN_A_ROW));
        if (draft.grain == null && !draft.root().has("@together")) {
            showApart(list, parts);
        }
    }

    private void showApart(Node list, List<Span> parts) {
        Optional<Grain> grain = Stream.of(Grain.values())
                .filter(length -> parts.stream().allMatch(part -> isOne(length, part)))
                .findFirst();
        // "Total revenue in 2023 and 2024" and "countries with revenue over 100 in 2023 and 2024" read both ways.
        if (grain.isEmpty() || draft.root().has("@total", "threshold")) {
            draft.doubt(list, "Say whether the periods are wanted each apart, as in \"by year\", or \"combined\".");
            return;
        }
        draft.grain = grain.get();
        draft.assume("Each " + Words.of(grain.get()) + " is shown apart.");
    }

    private void readComparison(Node comparison) {
        if (comparison.has("@previous_year")) {
            yearOverYear(comparison);
        } else if (comparison.has("against")) {
            against(comparison);
        } else if (comparison.has("how_many")) {
            severalBefore(comparison);
        } else if (comparison.has("grain", "@stepwise")) {
            oneBefore(comparison, SpanReader.grainIn(comparison));
        } else {
            draft.root()
                    .first("current")
                    .filter(current -> draft.grain == null)
                    .ifPresent(current -> widenTo(SpanReader.grainIn(current)));
            draft.compare = PREVIOUS_PERIOD;
        }
    }

    private void yearOverYear(Node comparison) {
        draft.compare = PREVIOUS_YEAR;
        boolean levels = draft.definitions().allMatch(draft.catalog::level);
        if (draft.period == null && draft.grain == null && !levels) {
            draft.grain = Grain.YEAR;
            draft.assume(comparison, "each year beside the one before, since no period was given");
        }
    }

    private void oneBefore(Node comparison, Grain step) {
        boolean onePeriod =
                Span.of(draft.period).filter(span -> isOne(step, span)).isPresent();
        if (draft.grain == null && onePeriod) {
            widenTo(step);
        } else if (draft.grain == null && (comparison.has("@stepwise") || draft.period == null)) {
            draft.grain = step;
        } else if (draft.grain != step) {
            draft.doubt(comparison, UNRELATED);
        }
        draft.compare = PREVIOUS_PERIOD;
    }

    private void severalBefore(Node comparison) {
        int count = spans.countIn(comparison);
        Grain step = SpanReader.grainIn(comparison);
        boolean sameLength = Span.of(draft.period)
                .filter(span -> span.equals(spans.preceding(step, span.before(), count)))
                .isPresent();
        if (!sameLength || draft.grain != null) {
            draft.doubt(comparison, UNRELATED);
        }
        draft.compare = PREVIOUS_PERIOD;
    }

    private void against(Node comparison) {
        Optional<Node> previous = comparison.first("previous");
        if (draft.period == null && previous.isPresent()) {
            Grain step = SpanReader.grainIn(previous.get());
            draft.period = new Span(spans.whole(step, asOf).from(), asOf.plusDays(1)).period();
            draft.assume(comparison, "this " + Words.of(step) + " so far beside the same part of the last");
        }
        Optional<Span> asked = Span.of(draft.period);
        if (asked.isEmpty()
                || !relate(
                        comparison,
                        asked.get(),
                        spans.read(comparison, asked.get().last()))) {
            draft.doubt(comparison, UNRELATED);
        }
    }

    private boolean relate(Node comparison, Span asked, Span other) {
        Span later = other.from().isAfter(asked.from()) ? other : asked;
        Span earlier = later.equals(asked) ? other : asked;
        draft.period = later.period();
        if (comparison.has("previous") && !later.equals(asked)) {
            draft.doubt(comparison, "It may be counted from today, or from the period asked about.");
        }
        boolean lastYear = comparison.has("previous") && comparison.has("@year") && later.equals(asked);
        if (later.plusYears(-1).equals(earlier) || lastYear) {
            draft.compare = PREVIOUS_YEAR;
            if (!later.plusYears(-1).equals(earlier)) {
                draft.assume(comparison, "the same dates one year before");
            }
            return true;
        }
        draft.compare = PREVIOUS_PERIOD;
        Optional<Grain> step = Stream.of(Grain.values())
                .filter(grain -> isOne(grain, later)
                        && spans.preceding(grain, later.from(), 1).equals(earlier))
                .findFirst();
        step.ifPresent(this::widenTo);
        return step.filter(grain -> draft.grain == null || draft.grain == grain).isPresent();
    }

    /** Whether the span is one whole period of the grain, or the current one so far. */
    private boolean isOne(Grain grain, Span span) {
        Span whole = spans.whole(grain, span.from());
        return span.equals(whole)
                || (span.from().equals(whole.from())
                        && whole.holds(span)
                        && span.last().equals(asOf));
    }

    /** A part of a period would be set beside the days just before it. The compiler cuts a whole one at today on both sides. */
    private void widenTo(Grain grain) {
        Span.of(draft.period)
                .ifPresent(
                        span -> draft.period = spans.whole(grain, span.from()).period());
    }
}
