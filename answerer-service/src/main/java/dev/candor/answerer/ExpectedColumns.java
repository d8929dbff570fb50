package dev.candor.answerer;

import dev.candor.guard.Ruling;
import dev.candor.message.Draft;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Holds a model to the columns that it said its draft would return, in any order and however they are spelled. */
final class ExpectedColumns {
    private static final Pattern SPACES_AND_QUOTES = Pattern.compile("[\\s\"]");
    private static final Pattern QUALIFIER = Pattern.compile("^\\w+\\.");

    private ExpectedColumns() {}

    static Optional<Violation> check(Draft draft, Ruling.Approved query) {
        List<String> expected = draft.expectedColumns();
        if (expected.isEmpty()) {
            return Optional.empty();
        }
        List<String> actual = query.outputs().stream().map(Ruling.Output::name).toList();
        if (comparable(expected).equals(comparable(actual))) {
            return Optional.empty();
        }
        String message =
                "The query returns " + actual + ", and its expected_columns are " + expected + ". Make them match.";
        return Optional.of(Violation.of(ViolationCode.UNEXPECTED_COLUMNS, message));
    }

    private static List<String> comparable(List<String> columns) {
        return columns.stream()
                .map(name -> SPACES_AND_QUOTES.matcher(name).replaceAll(""))
                .map(name -> QUALIFIER.matcher(name).replaceFirst("").toLowerCase(Locale.ROOT))
                .sorted()
                .toList();
    }
}
