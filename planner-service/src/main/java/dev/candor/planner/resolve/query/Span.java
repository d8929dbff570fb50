package dev.candor.planner.resolve.query;

import dev.candor.message.MetricQuery.Period;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The days from {@code from} up to, and not including, {@code before}. */
record Span(LocalDate from, LocalDate before) {
    static Span ofDay(LocalDate day) {
        return new Span(day, day.plusDays(1));
    }

    static Span ofMonths(LocalDate first, int months) {
        return new Span(first, first.plusMonths(months));
    }

    /** The period as a span, if it has both ends. */
    static Optional<Span> of(@Nullable Period period) {
        if (period == null || period.from() == null || period.before() == null) {
            return Optional.empty();
        }
        return Optional.of(new Span(period.from(), period.before()));
    }

    Period period() {
        return new Period(from, before);
    }

    LocalDate last() {
        return before.minusDays(1);
    }

    Span plusYears(int years) {
        return new Span(from.plusYears(years), before.plusYears(years));
    }

    /** Both as one, if one starts where the other ends. */
    Optional<Span> joinedTo(Span other) {
        if (before.equals(other.from)) {
            return Optional.of(new Span(from, other.before));
        }
        return other.before.equals(from) ? Optional.of(new Span(other.from, before)) : Optional.empty();
    }

    boolean holds(Span other) {
        return !other.from.isBefore(from) && !other.before.isAfter(before);
    }
}
