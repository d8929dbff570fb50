package dev.candor.guard.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;

/** The most SQL that the critic reads. */
final class Limits {
    static final int MOST_BYTES = 256 * 1024;
    static final int DEEPEST = 100;
    static final int MOST_JOINS = 200;
    static final int LONGEST_OPERATOR = 63;

    private Limits() {}

    static void checkText(String sql) {
        boolean mayExceed = sql.length() > MOST_BYTES / 3;
        if (sql.length() > MOST_BYTES || (mayExceed && sql.getBytes(UTF_8).length > MOST_BYTES)) {
            throw Halt.tooComplex("The SQL is longer than 256 KB.", Place.NOWHERE);
        }
        for (int i = 0; i < sql.length(); ) {
            int letter = sql.codePointAt(i);
            // An engine would stop reading at the first, and a driver would turn the second into a question mark.
            if (letter == 0 || (letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE)) {
                throw Halt.syntax("The SQL holds a NUL character or broken Unicode.", new Place(i));
            }
            i += Character.charCount(letter);
        }
    }

    static void checkDepth(int depth, Place at) {
        if (depth > DEEPEST) {
            throw Halt.tooComplex("The SQL is nested more than " + DEEPEST + " deep.", at);
        }
    }
}
