package dev.candor.planner.resolve.names;

import dev.candor.planner.resolve.grammar.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The forms that a contract's names take in a question. A form that no one would type does no harm. */
final class Inflections {
    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

    private Inflections() {}

    /** The key of a name in code: {@code BillingCountry} and {@code billing_country} are both "billing country". */
    static String keyOfIdentifier(String identifier) {
        return Text.keyOf(CAMEL_HUMP.matcher(identifier).replaceAll(" "));
    }

    static List<String> plurals(String key) {
        if (key.endsWith("y")) {
            return List.of(key + "s", cut(key, 1) + "ies");
        }
        if (key.endsWith("ao")) {
            return List.of(cut(key, 2) + "oes");
        }
        if (key.endsWith("al")) {
            return List.of(key + "s", cut(key, 1) + "is");
        }
        return key.matches(".*(s|x|z|r|ch|sh)") ? List.of(key + "s", key + "es") : List.of(key + "s");
    }

    static Optional<String> singular(String key) {
        if (key.endsWith("ies")) {
            return Optional.of(cut(key, 3) + "y");
        }
        return key.endsWith("s") ? Optional.of(cut(key, 1)) : Optional.empty();
    }

    /** The key in either number, for names where that makes no difference. */
    static List<String> anyNumber(String key) {
        List<String> forms = new ArrayList<>(plurals(key));
        forms.add(key);
        singular(key).ifPresent(forms::add);
        return forms;
    }

    /** The ways to say a metric name's tail apart from its head, if it is a verb or a place. */
    static List<String> tails(String tail) {
        if (tail.endsWith("ed")) {
            return List.of(tail, cut(tail, 1), cut(tail, 2));
        }
        return tail.equals("sold") || tail.startsWith("in ") ? List.of(tail) : List.of();
    }

    private static String cut(String key, int letters) {
        return key.substring(0, key.length() - letters);
    }
}
