package dev.candor.guard.resolve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.guard.dialect.Engine;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Hands out names for printed SQL that differ from each other in more than case, so that none can capture another. */
final class Names {
    /** Leaves room for a suffix within the 63 bytes that PostgreSQL keeps. */
    private static final int LONGEST_STEM = 16;

    private final Map<String, Integer> uses = new HashMap<>();
    private final Predicate<String> reserved;

    /** SQLite renames a subquery's column that is named true or false. */
    Names() {
        this(name -> name.equals("true") || name.equals("false"));
    }

    Names(Predicate<String> reservedInLowerCase) {
        this.reserved = reservedInLowerCase;
    }

    String unique(String wanted) {
        if (!wanted.isEmpty() && claim(wanted)) {
            return wanted;
        }
        String stem = stem(wanted);
        while (true) {
            String name = stem + "_" + uses.merge(Engine.asciiLower(stem), 1, Integer::sum);
            if (claim(name)) {
                return name;
            }
        }
    }

    private static String stem(String name) {
        return name.getBytes(UTF_8).length <= 3 * LONGEST_STEM ? name : "name";
    }

    private boolean claim(String name) {
        String lower = Engine.asciiLower(name);
        return !reserved.test(lower) && uses.putIfAbsent(lower, 1) == null;
    }
}
