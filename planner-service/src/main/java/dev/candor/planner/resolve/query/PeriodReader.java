package dev.candor.planner.resolve.query;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Grain;
import dev.candor.message.MetricQuery.Period;
import dev.candor.planner.resolve.grammar.Node;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Reads the one period that a question is about. */
final class PeriodReader {
    private final Draft draft;
    private final LocalDate asOf;
    private final SpanReader spans;
    private final Optional<Span> earlier;

    PeriodReader(Draft draft, LocalDate asOf) {
        this.draft = draft;
        this.asOf = asOf;
        this.spans = new SpanReader(draft, asOf);
        this.earlier = Span.of(draft.period);
    }

    void read() {
        List<Node> phrases = draft.root().all("when").stream()
                .map(when -> when.children().get(0))
                .toList();
        List<Node> periods =
                phrases.stream().filter(phrase -> !phrase.is("so_far")).toList();
        draft.doubtExtras(periods, "A question can have one period.");
        if (draft.period != null && draft.root().has("@besides")) {
            periods.forEach(added -> draft.doubt(added, "A question can have one period."));
        }
        periods.stream().findFirst().ifPresent(this::readPhrase);
        if (periods.size() < phrases.size()) {
            stopAtToday();
        }
        if (Span.of(draft.period)
                .filter(span -> !span.from().isBefore(span.before()))
                .isPresent()) {
            draft.doubt(phrases.isEmpty() ? draft.root() : phrases.get(0), "That period holds no days.");
        }
    }

    private void readPhrase(Node phrase) {
        switch (phrase.rule()) {
            case "now" -> readNow(phrase);
            case "all_time" -> readAllTime(phrase);
            case "closing" -> readClosing(phrase);
            case "step_back" -> readStepBack(phrase);
            default -> readPeriod(phrase);
        }
    }

    private void readNow(Node phrase) {
        if (!draft.definitions().allMatch(metric -> draft.catalog.level(metric) || !draft.catalog.timed(metric))) {
            draft.doubt(phrase, "It does not say over what period to add up.");
        }
        draft.period = null;
    }

    private void readAllTime(Node phrase) {
        if (draft.grain == null && draft.definitions().anyMatch(draft.catalog::level)) {
            draft.doubt(phrase, "A level is read at one moment, and does not add up over time.");
        }
        draft.period = null;
    }

    private void readClosing(Node phrase) {
        if (!draft.definitions().allMatch(draft.catalog::level)) {
            draft.doubt(phrase, "Only a level is read at one moment.");
        }
        draft.period = spanIn(phrase).period();
    }

    private void readStepBack(Node phrase) {
        Grain grain = SpanReader.grainIn(phrase);
        if (earlier.isPresent()
                && earlier.get().equals(spans.whole(grain, earlier.get().from()))) {
            draft.period = spans.preceding(grain, earlier.get().from(), 1).period();
        } else if (earlier.isPresent() && grain == Grain.YEAR) {
            draft.period = earlier.get().plusYears(-1).period();
            draft.assume(phrase, "the earlier question's dates, one year before");
        } else if (draft.period == null && phrase.has("@or_last")) {
            draft.period = spans.preceding(grain, asOf, 1).period();
        } else {
            draft.doubt(phrase, "It is not clear what it comes before.");
        }
    }

    private void readPeriod(Node phrase) {
        if (!phrase.has("during")) {
            checkLevelsOver(phrase);
            draft.period = range(phrase);
        } else if (phrase.has("today") && draft.definitions().noneMatch(draft.catalog::timed)) {
            draft.period = null;
        } else {
            draft.period = spanIn(phrase).period();
        }
    }

    /** "MRR since 2023" is not answered by today's. */
    private void checkLevelsOver(Node range) {
        if (range.has("from", "after")
                && draft.grain == null
                && draft.definitions().anyMatch(draft.catalog::level)) {
            draft.doubt(range, "A level is read at one moment, so name a day or ask for it by month.");
        }
    }

    /** In "March vs April 2023", and after a question about 2023, March is March 2023. */
    private Span spanIn(Node holder) {
        return lentYear(holder)
                .or(() -> earlier.filter(
                        span -> span.from().getYear() == span.last().getYear()))
                .map(span -> LocalDate.of(span.from().getYear(), 12, 31))
                .filter(yearEnd -> yearEnd.isBefore(asOf) && !holder.has("@completed"))
                .map(yearEnd -> spans.read(holder, yearEnd))
                .orElseGet(() -> spans.read(holder));
    }

    /** The dated period that this one is listed or compared with, unless it is the same part of another year. */
    private Optional<Span> lentYear(Node holder) {
        return draft.root().all("against").stream()
                .filter(other -> other.has("year") && !samePartOfYear(holder, other))
                .findFirst()
                .map(spans::read);
    }

    private static boolean samePartOfYear(Node one, Node other) {
        String[] parts = {"month", "short_month", "quarter", "half"};
        return one.first(parts).flatMap(Node::mark).equals(other.first(parts).flatMap(Node::mark));
    }

    private Period range(Node phrase) {
        Optional<Node> start = phrase.first("from", "after");
        Optional<Node> end = phrase.first("through", "before");
        if (end.isPresent() && end.get().is("through") && !end.get().has("present", "today")) {
            draft.assume(phrase, "including " + draft.sentence.typed(end.get()));
        }
        if (start.isEmpty()) {
            return new Period(null, bound(end.orElseThrow(), spanIn(end.orElseThrow())));
        }
        if (end.isEmpty()) {
            return new Period(bound(start.get(), spanIn(start.get())), asOf.plusDays(1));
        }
        if (start.get().has("previous") && end.get().has("present")) {
            draft.doubt(phrase, "It may mean since then, or the same part of that period.");
        }
        return between(start.get(), end.get());
    }

    /** An end with no year takes the nearest one that keeps the two in order. */
    private Period between(Node start, Node end) {
        if (SpanReader.lacksYear(end) && !SpanReader.lacksYear(start)) {
            Span first = spans.read(start);
            return new Period(
                    bound(start, first),
                    bound(end, spans.read(end, first.from().plusYears(1).minusDays(1))));
        }
        if (SpanReader.lacksYear(start) && draft.sentence.reads("year", end)) {
            draft.doubt(start, "It does not say of which year.");
        }
        Span last = spanIn(end);
        return new Period(bound(start, spans.read(start, last.last())), bound(end, last));
    }

    private static LocalDate bound(Node side, Span span) {
        return side.is("from") || side.is("before") ? span.from() : span.before();
    }

    private void stopAtToday() {
        Period asked = requireNonNullElse(draft.period, new Period(null, null));
        LocalDate tomorrow = asOf.plusDays(1);
        if (asked.before() == null || asked.before().isAfter(tomorrow)) {
            draft.period = new Period(asked.from(), tomorrow);
        }
    }
}
