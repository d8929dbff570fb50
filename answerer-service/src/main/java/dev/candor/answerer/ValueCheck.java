package dev.candor.answerer;

import dev.candor.answerer.source.OwnQueries;
import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.guard.Ruling;
import dev.candor.message.Basis;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.text.Suggestions;
import dev.candor.warehouse.QueryOutcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks the values that a query filters on against the data, so that a misspelling is not answered with zero. */
final class ValueCheck {
    private static final int VALUES_PER_LOOKUP = 100;
    private static final int MOST_BYTES = 64 * 1024;
    private static final int MOST_REPORTED = 5;

    sealed interface Outcome {}

    record Confirmed() implements Outcome {}

    record Refuted(List<Violation> violations) implements Outcome {}

    /** A look-up failed, so the doubt stands. */
    record Unchecked(ColumnRef column, QueryOutcome failure) implements Outcome {
        String explanation() {
            return "The values of " + column + " could not be confirmed against the data.";
        }
    }

    private record Match(ColumnRef column, String test, String value) {
        Match(Ruling.ValueFilter filter, Object value) {
            this(filter.column(), filter.test(), value.toString());
        }
    }

    private final OwnQueries queries;
    private final Basis basis;
    private final Function<ColumnRef, List<String>> profiled;
    private final Set<Match> confirmed = new HashSet<>();

    /** {@code profiled} gives the values of a column that the caller is known to see. */
    ValueCheck(OwnQueries queries, Basis basis, Function<ColumnRef, List<String>> profiled) {
        this.queries = queries;
        this.basis = basis;
        this.profiled = profiled;
    }

    /** The query's filters, each with only the text that {@code inDoubt} picks among its values. */
    static List<Ruling.ValueFilter> textFilters(Ruling.Approved query, Predicate<Object> inDoubt) {
        List<Ruling.ValueFilter> filters = new ArrayList<>();
        for (Ruling.ValueFilter filter : query.valueFilters()) {
            List<?> texts = filter.values().stream()
                    .filter(String.class::isInstance)
                    .filter(inDoubt)
                    .toList();
            filters.add(new Ruling.ValueFilter(filter.column(), filter.test(), texts));
        }
        return filters;
    }

    /** Some row must pass each of {@code filters} with each of its values, and none may pass any of {@code misplaced}. */
    Outcome check(List<Ruling.ValueFilter> filters, List<Ruling.ValueFilter> misplaced) {
        List<Violation> violations = new ArrayList<>();
        for (Ruling.ValueFilter filter : filters) {
            Optional<Unchecked> unchecked = lookUp(filter, unconfirmed(filter));
            if (unchecked.isPresent()) {
                return unchecked.get();
            }
            unconfirmed(filter).stream()
                    .limit(MOST_REPORTED)
                    .forEach(value -> violations.add(unknown(filter.column(), value.toString())));
        }
        for (Ruling.ValueFilter filter : misplaced) {
            Optional<Unchecked> unchecked = lookUp(filter, filter.values());
            if (unchecked.isPresent()) {
                return unchecked.get();
            }
            filter.values().stream()
                    .filter(bound -> confirmed.contains(new Match(filter, bound)))
                    .forEach(bound -> violations.add(mismatch(filter.column(), bound)));
        }
        return violations.isEmpty() ? new Confirmed() : new Refuted(violations);
    }

    private List<?> unconfirmed(Ruling.ValueFilter filter) {
        return filter.values().stream()
                .filter(value -> value instanceof Number || (value instanceof String text && !text.isEmpty()))
                .filter(value -> !confirmed.contains(new Match(filter, value)) && !isKnown(filter, value.toString()))
                .distinct()
                .toList();
    }

    /** A value that the contract allows is a real one even while no row has it. */
    private boolean isKnown(Ruling.ValueFilter filter, String value) {
        List<String> allowed = declared(filter.column()).allowed();
        if (filter.exact()) {
            return allowed.contains(value) || profiled.apply(filter.column()).contains(value);
        }
        return allowed.stream().anyMatch(real -> real.strip().equalsIgnoreCase(value.strip()));
    }

    /** Notes those of the values that the column holds. */
    private Optional<Unchecked> lookUp(Ruling.ValueFilter filter, List<?> values) {
        for (int start = 0; start < values.size(); start += VALUES_PER_LOOKUP) {
            List<?> batch = values.subList(start, Math.min(values.size(), start + VALUES_PER_LOOKUP));
            QueryOutcome outcome = queries.run(whetherEachExists(filter, batch), 1, MOST_BYTES);
            if (!(outcome instanceof QueryOutcome.Rows result)) {
                return Optional.of(new Unchecked(filter.column(), outcome));
            }
            for (int index = 0; index < batch.size(); index++) {
                if (isTrue(result.rows().get(0).get(index))) {
                    confirmed.add(new Match(filter, batch.get(index)));
                }
            }
        }
        return Optional.empty();
    }

    /** The database does the comparing, so that its collation decides, as it will in the query. */
    private Sql whetherEachExists(Ruling.ValueFilter filter, List<?> values) {
        ColumnRef column = filter.column();
        String compared = basis == Basis.METRIC ? queries.asDimension(column) : queries.name(column);
        String tests = IntStream.rangeClosed(1, values.size())
                .mapToObj(number -> filter.test().formatted(compared, "$" + number))
                .map(test -> "EXISTS (SELECT 1 FROM " + queries.from(column) + " WHERE " + test + ")")
                .collect(Collectors.joining(", "));
        return new Sql("SELECT " + tests, List.<Object>copyOf(values));
    }

    private Violation unknown(ColumnRef column, String value) {
        boolean mayShowValues = basis != Basis.GENERATED_SQL || declared(column).promptValues();
        List<String> near = mayShowValues ? Suggestions.near(value, profiled.apply(column)) : List.of();
        String message = "No row that you can see has the value '" + value + "' in " + column + ".";
        return new Violation(ViolationCode.UNKNOWN_VALUE, message, near, List.of(), column.toString(), null);
    }

    private static Violation mismatch(ColumnRef column, Object bound) {
        String message = column + " is text, and in the order of text some of its rows fall on the wrong side of "
                + bound + ". CAST it to a number, and leave out its values that are not numbers.";
        return new Violation(ViolationCode.TYPE_MISMATCH, message, List.of(), List.of(), column.toString(), null);
    }

    private Column declared(ColumnRef column) {
        return queries.access().contract().column(column);
    }

    private static boolean isTrue(@Nullable Object cell) {
        return Objects.equals(cell, true) || Objects.equals(cell, 1L);
    }
}
