package dev.candor.warehouse;

import dev.candor.message.Sql;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes the data out of an error that arose while rows were being read. */
final class Redaction {
    /** The engines set a value off with quotes, a colon or brackets, unless it is a number. */
    private static final Pattern VALUE_START = Pattern.compile("[\"':(\\[\\d\\n]");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    private Redaction() {}

    /** The message up to where a value may start; all of it if the rest only repeats words of the query. */
    static String of(String message, Sql sql) {
        Matcher value = VALUE_START.matcher(message);
        if (!value.find()) {
            return message;
        }
        Set<String> rest = words(message.substring(value.start()));
        return !rest.isEmpty() && words(sql.text()).containsAll(rest)
                ? message
                : message.substring(0, value.start()).strip() + " (value withheld)";
    }

    private static Set<String> words(String text) {
        return WORD.matcher(text).results().map(word -> word.group()).collect(Collectors.toSet());
    }
}
