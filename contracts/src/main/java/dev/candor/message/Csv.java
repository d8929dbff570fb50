package dev.candor.message;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** An answer's rows, exact and without units, for a spreadsheet or a program. */
public final class Csv {
    /** Where a formula would begin. A spreadsheet set to semicolons or tabs starts a cell after each, and each line end. */
    private static final Pattern FORMULA =
            Pattern.compile("^(?=[\\t\\r]|\\s*+[=+\\-@＝＋－＠])|(?<=[;\\t\\r\\n])(?=[ \"]*+[=+\\-@＝＋－＠])");

    private Csv() {}

    /** The header and then each row, without line ends. */
    public static Stream<String> lines(Answer answer) {
        String header = line(answer.columns().stream().map(ResultColumn::name).toList());
        return Stream.concat(Stream.of(header), answer.rows().stream().map(Csv::line));
    }

    public static String textOf(Object value) {
        return value instanceof String text ? text : Json.text(value);
    }

    private static String line(List<? extends @Nullable Object> values) {
        String line = values.stream().map(Csv::field).collect(Collectors.joining(","));
        // Readers skip an empty line, which would lose a row that is one null.
        return line.isEmpty() ? "\"\"" : line;
    }

    /** A spreadsheet would run text that looks like a formula, unless an apostrophe leads it. */
    static String field(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        String text = value instanceof String words ? FORMULA.matcher(words).replaceAll("'") : textOf(value);
        return StringEscapeUtils.escapeCsv(text);
    }
}
