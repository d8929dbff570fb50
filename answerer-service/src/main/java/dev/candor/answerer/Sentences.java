package dev.candor.answerer;

import dev.candor.text.Amounts;
import dev.candor.text.Figures;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Words the result of a SQL query. Every number in a sentence comes from the rows or from the question. */
final class Sentences {
    private static final Pattern SLOT = Pattern.compile("(R?\\$|[€£])?\\{([^{}]+)}( ?%)?");
    /** A digit beside a slot would change the number that fills it. */
    private static final Pattern DIGITS_BESIDE_A_SLOT = Pattern.compile("[\\d}][.,]?\\{|}[.,]?\\d");

    private static final int LONGEST_VALUE = 200;
    private static final int LONGEST_TEMPLATE = 500;
    private static final int MOST_VALUES = 8;
    /** Smaller whole numbers are as likely years or keys, which take no separator. */
    private static final long LEAST_GROUPED = 10_000;

    private Sentences() {}

    /** The model's sentence with its slots filled, or nothing when it cannot be trusted with this result. */
    static Optional<String> filled(@Nullable String template, String question, Shown shown) {
        if (template == null
                || template.length() > LONGEST_TEMPLATE
                || shown.rows().size() != 1
                || shown.truncated()) {
            return Optional.empty();
        }
        String ownWords = SLOT.matcher(template).replaceAll(" ");
        if (ownWords.equals(template)
                || ownWords.contains("{")
                || DIGITS_BESIDE_A_SLOT.matcher(template).find()
                || !Figures.allFrom(question, ownWords)) {
            return Optional.empty();
        }
        var sentence = new StringBuilder();
        Matcher slot = SLOT.matcher(template);
        while (slot.find()) {
            int column = columnNamed(slot.group(2).strip(), shown);
            if (column < 0 || shown.rows().get(0).get(column) == null) {
                return Optional.empty();
            }
            // A unit from the contract replaces any that the model wrote.
            boolean hasUnit = shown.columns().get(column).unit() != null;
            String value = Matcher.quoteReplacement(value(shown, column));
            slot.appendReplacement(sentence, hasUnit ? value : "$1" + value + "$3");
        }
        return Optional.of(slot.appendTail(sentence).toString());
    }

    static String summary(Shown shown) {
        int count = shown.rows().size();
        if (shown.truncated()) {
            return "The result has more rows than can be shown. These are the first " + Amounts.format(count, null)
                    + ".";
        }
        if (count == 0) {
            return "No rows match" + filters(shown);
        }
        if (count > 1) {
            return "The result has " + Amounts.format(count, null) + " rows.";
        }
        if (shown.rows().get(0).stream().allMatch(Objects::isNull)) {
            return "There is no value: no rows match, or those that do are empty" + filters(shown);
        }
        if (shown.columns().size() == 1) {
            return "The result is " + value(shown, 0) + ".";
        }
        if (shown.columns().size() > MOST_VALUES) {
            return "The result has one row.";
        }
        return IntStream.range(0, shown.columns().size())
                .mapToObj(column -> shown.columns().get(column).name() + " is " + value(shown, column))
                .collect(Collectors.joining("; ", "The result has one row: ", "."));
    }

    private static String filters(Shown shown) {
        List<String> filters = shown.query().filters().stream()
                .limit(MOST_VALUES)
                .map(Sentences::shortened)
                .toList();
        return filters.isEmpty() ? "." : ". The filters were: " + String.join("; ", filters) + ".";
    }

    /** The one column of that name, or -1 when there is none or several. */
    private static int columnNamed(String name, Shown shown) {
        int[] matches = IntStream.range(0, shown.columns().size())
                .filter(column -> shown.columns().get(column).name().equalsIgnoreCase(name))
                .toArray();
        return matches.length == 1 ? matches[0] : -1;
    }

    private static String value(Shown shown, int column) {
        Object cell = shown.rows().get(0).get(column);
        String unit = shown.columns().get(column).unit();
        if (unit == null && cell instanceof Long whole && whole < LEAST_GROUPED && whole > -LEAST_GROUPED) {
            return whole.toString();
        }
        if (cell instanceof Number number) {
            return Amounts.format(number, unit);
        }
        return cell == null ? "empty" : shortened(cell.toString());
    }

    private static String shortened(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= LONGEST_VALUE;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_VALUE)) + "…";
    }
}
