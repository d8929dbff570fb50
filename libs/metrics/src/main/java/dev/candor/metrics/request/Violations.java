package dev.candor.metrics.request;

import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.text.Suggestions;
import dev.candor.text.Words;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Collects the mistakes of one metric query. */
final class Violations {
    private static final int LONGEST_QUOTE = 80;
    private static final int MOST = 20;

    private final Set<Violation> found = new LinkedHashSet<>();

    void invalid(String message) {
        add(Violation.of(ViolationCode.INVALID_METRIC_QUERY, message));
    }

    /** Reports that {@code written} is none of the choices. {@code message} has a {@code %s} for it. */
    void unknown(ViolationCode code, String message, String written, List<String> choices) {
        if (found.size() < MOST) {
            String text = message.replace("%s", quote(written));
            add(new Violation(code, text, Suggestions.near(shorten(written), choices), choices, null, null));
        }
    }

    /** The constant that users write as {@code written}; else a violation. */
    <E extends Enum<E>> Optional<E> choose(Class<E> type, String written, ViolationCode code, String message) {
        List<E> constants = List.of(type.getEnumConstants());
        List<String> names = constants.stream().map(Words::of).toList();
        if (names.contains(written)) {
            return Optional.of(constants.get(names.indexOf(written)));
        }
        unknown(code, message, written, names);
        return Optional.empty();
    }

    void add(Violation violation) {
        if (found.size() < MOST) {
            found.add(violation);
        }
    }

    boolean any() {
        return !found.isEmpty();
    }

    /** Gravest first. */
    List<Violation> list() {
        return found.stream().sorted(Comparator.comparing(Violation::code)).toList();
    }

    static String quote(Object written) {
        return "\"" + shorten(written.toString()) + "\"";
    }

    private static String shorten(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
    }
}
