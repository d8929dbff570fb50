package dev.candor.planner.resolve.query;

import dev.candor.contract.Grain;
import dev.candor.metrics.BusinessCalendar;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.text.Words;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Optional;

/** Gives the days of one stretch of time: "March 2024", "last quarter", "the last 3 months". */
final class SpanReader {
    private final Draft draft;
    private final BusinessCalendar calendar;
    private final LocalDate asOf;

    SpanReader(Draft draft, LocalDate asOf) {
        this.draft = draft;
        this.calendar = draft.catalog.calendar();
        this.asOf = asOf;
    }

    static boolean lacksYear(Node holder) {
        return holder.has("dated") && !holder.has("year", "short_year", "relative_year");
    }

    static Grain grainIn(Node node) {
        return Draft.grainNamed(node.first("@day", "@week", "@month", "@quarter", "@year")
                .flatMap(Node::mark)
                .orElseThrow());
    }

    /** The whole period of this grain that holds the day. */
    Span whole(Grain grain, LocalDate day) {
        LocalDate start = calendar.startOf(grain, day);
        return new Span(start, calendar.plus(grain, start, 1));
    }

    /** The periods of this grain that end where {@code day}'s begins. */
    Span preceding(Grain grain, LocalDate day, int count) {
        LocalDate start = calendar.startOf(grain, day);
        return new Span(calendar.plus(grain, start, -count), start);
    }

    /** The span in a node. One with no year is the latest that has begun by the question's date. */
    Span read(Node holder) {
        return read(holder, asOf);
    }

    /** The span in a node. One with no year is the latest that has begun by {@code latest}. */
    Span read(Node holder, LocalDate latest) {
        Node span = holder.first(
                        "dated", "previous", "current", "recent", "ago", "rolling", "today", "present", "yesterday")
                .orElseThrow();
        return switch (span.rule()) {
            case "dated" -> lacksYear(holder) ? latestBy(span, latest) : dated(span, yearIn(span));
            case "previous" -> noteFiscal(span, preceding(grainIn(span), asOf, 1));
            case "current" -> current(span);
            case "recent" -> recent(span);
            case "ago" -> ago(span);
            case "rolling" -> rolling(span);
            case "yesterday" -> Span.ofDay(asOf.minusDays(1));
            default -> Span.ofDay(asOf);
        };
    }

    int countIn(Node node) {
        return number(node, "how_many").orElseThrow();
    }

    private Span current(Node span) {
        Grain grain = grainIn(span);
        draft.assume(span, "the current " + Words.of(grain) + " up to and including " + asOf);
        return noteFiscal(span, new Span(calendar.startOf(grain, asOf), asOf.plusDays(1)));
    }

    private Span recent(Node span) {
        Grain grain = grainIn(span);
        draft.assume(span, "complete " + Words.of(grain) + "s, leaving out the current one");
        return noteFiscal(span, preceding(grain, asOf, countIn(span)));
    }

    private Span ago(Node span) {
        Grain grain = grainIn(span);
        draft.assume(span, "the whole of that " + Words.of(grain));
        return noteFiscal(
                span, whole(grain, preceding(grain, asOf, countIn(span)).from()));
    }

    private Span rolling(Node span) {
        Grain grain = grainIn(span);
        draft.assume(span, "one " + Words.of(grain) + " up to and including " + asOf);
        return new Span(calendar.plus(grain, asOf.plusDays(1), -1), asOf.plusDays(1));
    }

    private Span noteFiscal(Node words, Span span) {
        if (draft.catalog.fiscal() && words.has("@year", "@quarter")) {
            draft.assume("Years and quarters follow the contract's fiscal calendar.");
        }
        return span;
    }

    private int yearIn(Node dated) {
        return dated.first("relative_year")
                .flatMap(Node::mark)
                .map(offset -> asOf.getYear() + Integer.parseInt(offset))
                .or(() -> number(dated, "short_year").map(digits -> 2000 + digits))
                .orElseGet(() -> number(dated, "year").orElseThrow());
    }

    private Span latestBy(Node dated, LocalDate latest) {
        checkDayIsNoYear(dated);
        Span span = dated(dated, latest.getYear());
        LocalDate reached = dated.has("@completed") ? span.before() : span.from();
        if (reached.isAfter(latest)) {
            span = dated(dated, latest.getYear() - 1);
        }
        draft.assume(dated, "being in " + span.from().getYear());
        return span;
    }

    /** "In March 24" may be March 2024. */
    private void checkDayIsNoYear(Node dated) {
        boolean endsInTwoDigits = dated.first("day_number")
                .filter(day ->
                        day.end() == dated.end() && draft.sentence.typed(day).length() == 2)
                .isPresent();
        if (endsInTwoDigits && !draft.root().has("year", "@on_day")) {
            draft.doubt(dated, "The number may be a day or a year, so write the year in full.");
        }
    }

    private Span dated(Node dated, int year) {
        checkCalendar(dated);
        LocalDate newYear = LocalDate.of(year, 1, 1);
        Optional<Integer> month = marked(dated, "month", "short_month").or(() -> number(dated, "month_number"));
        if (month.isPresent()) {
            return inMonth(dated, YearMonth.of(year, month.get()));
        }
        return marked(dated, "quarter", "closing_quarter")
                .map(quarter -> Span.ofMonths(newYear.plusMonths(3L * (quarter - 1)), 3))
                .or(() -> marked(dated, "half").map(half -> Span.ofMonths(newYear.plusMonths(6L * (half - 1)), 6)))
                .orElse(Span.ofMonths(newYear, 12));
    }

    private Span inMonth(Node dated, YearMonth month) {
        Optional<Integer> day = number(dated, "day_number", "high_day");
        if (day.isPresent() && month.isValidDay(day.get())) {
            return Span.ofDay(month.atDay(day.get()));
        }
        day.ifPresent(missing -> draft.doubt(dated, "There is no such day."));
        return Span.ofMonths(month.atDay(1), 1);
    }

    /** Companies number a fiscal year by its start or by its end, and the contract does not say which. */
    private void checkCalendar(Node dated) {
        if (!draft.catalog.fiscal()) {
            return;
        }
        if (dated.has("quarter", "closing_quarter", "half", "@fiscal", "relative_year")) {
            draft.doubt(dated, "The fiscal year does not start in January, so name the months or dates.");
        } else if (!dated.has("month", "short_month", "month_number")) {
            draft.assume(dated, "the calendar year, not the fiscal one");
        }
    }

    private static Optional<Integer> marked(Node node, String... rules) {
        return node.first(rules).flatMap(Node::mark).map(Integer::valueOf);
    }

    private Optional<Integer> number(Node node, String... slots) {
        return node.first(slots).map(slot -> draft.sentence.number(slot).intValueExact());
    }
}
