package dev.candor.answerer;

import dev.candor.answerer.source.OwnQueries;
import dev.candor.answerer.source.Read;
import dev.candor.answerer.source.RecordedReader;
import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.message.Basis;
import dev.candor.message.Profile;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.stage.Turn;
import dev.candor.text.Suggestions;
import dev.candor.warehouse.QueryOutcome;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Confirms that the values which a query filters on are in the data, so that a misspelling is not answered with zero. */
final class ValueCheck {
    private static final int VALUES_PER_LOOKUP = 100;
    private static final int MOST_BYTES = 64 * 1024;
    private static final int MOST_REPORTED = 5;

    private final Turn turn;
    private final OwnQueries queries;
    private final Optional<Profile> profile;
    private final Map<ColumnRef, Set<String>> confirmed = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    ValueCheck(Turn turn, RecordedReader reader, Optional<Profile> profile) {
        this.turn = turn;
        this.queries = new OwnQueries(turn.access(), reader, Read.Purpose.LOOKUP);
        this.profile = profile;
    }

    /** A value that the contract allows is a real one even while no row has it. */
    List<Violation> absent(ColumnRef column, List<?> values) {
        Column declared = turn.contract().column(column);
        List<String> profiled = profiled(column);
        Set<String> present = confirmed.computeIfAbsent(column, unused -> new HashSet<>(declared.allowed()));
        List<?> unsure = values.stream()
                .filter(value -> value instanceof Number || (value instanceof String text && !text.isEmpty()))
                .filter(value -> !present.contains(value.toString()) && !profiled.contains(value.toString()))
                .distinct()
                .toList();
        for (int start = 0; start < unsure.size(); start += VALUES_PER_LOOKUP) {
            lookUp(column, unsure.subList(start, Math.min(unsure.size(), start + VALUES_PER_LOOKUP)))
                    .forEach(value -> present.add(value.toString()));
        }
        return unsure.stream()
                .map(Object::toString)
                .filter(value -> !present.contains(value))
                .limit(MOST_REPORTED)
                .map(value -> unknown(column, value))
                .toList();
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    private List<String> profiled(ColumnRef column) {
        return profile.filter(unused -> turn.seesWholeTable(column.table()))
                .flatMap(known -> known.valuesOf(column))
                .map(Profile.Values::values)
                .orElse(List.of());
    }

    /** The database does the comparing, so that its collation decides, as it will in the query. */
    private List<?> lookUp(ColumnRef column, List<?> values) {
        boolean compiled = turn.run().chosenPlan().basis() == Basis.METRIC;
        String compared = compiled ? queries.asDimension(column) : queries.name(column);
        String tests = IntStream.rangeClosed(1, values.size())
                .mapToObj(number ->
                        "EXISTS (SELECT 1 FROM %s WHERE %s = $%s)".formatted(queries.from(column), compared, number))
                .collect(Collectors.joining(", "));
        Optional<QueryOutcome.Rows> result =
                queries.run(new Sql("SELECT " + tests, List.<Object>copyOf(values)), 1, MOST_BYTES);
        if (result.isEmpty()) {
            warnings.add("The filter values for " + column + " could not be confirmed against the data.");
            return values;
        }
        List<@Nullable Object> found = result.get().rows().get(0);
        return IntStream.range(0, values.size())
                .filter(index -> isTrue(found.get(index)))
                .mapToObj(values::get)
                .toList();
    }

    private Violation unknown(ColumnRef column, String value) {
        Column declared = turn.contract().column(column);
        boolean goesToAModel = turn.run().chosenPlan().basis() == Basis.GENERATED_SQL;
        boolean mayShowValues = !goesToAModel || declared.promptValues();
        List<String> near = mayShowValues ? Suggestions.near(value, profiled(column)) : List.of();
        String message = "No row that you can see has the value '" + value + "' in " + column + ".";
        return new Violation(ViolationCode.UNKNOWN_VALUE, message, near, List.of(), column.toString(), null);
    }

    private static boolean isTrue(@Nullable Object cell) {
        return Objects.equals(cell, true) || Objects.equals(cell, 1L);
    }
}
