package dev.candor.cli.ask;

import dev.candor.cli.terminal.Screen;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.ResultColumn;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** An answer's rows, exact and without units, for a spreadsheet or a program. */
final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|\\s*[=+\\-@]");

    private Csv() {}

    /** A file gets control characters as they are; a terminal would obey them. */
    static void print(Answer answer, PrintWriter out, boolean toTerminal) {
        Stream.concat(
                        Stream.of(line(answer.columns().stream()
                                .map(ResultColumn::name)
                                .toList())),
                        answer.rows().stream().map(Csv::line))
                .map(line -> toTerminal ? Screen.visible(line) : line)
                .forEach(out::println);
    }

    static String textOf(Object value) {
        return value instanceof String text ? text : Json.text(value);
    }

    private static String line(List<? extends @Nullable Object> values) {
        String line = values.stream().map(Csv::field).collect(Collectors.joining(","));
        // Readers skip an empty line, which would lose a row that is one null.
        return line.isEmpty() ? "\"\"" : line;
    }

    /** A spreadsheet would run text that looks like a formula, unless an apostrophe leads it. */
    private static String field(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        boolean formula = value instanceof String text && FORMULA.matcher(text).lookingAt();
        return StringEscapeUtils.escapeCsv((formula ? "'" : "") + textOf(value));
    }
}
