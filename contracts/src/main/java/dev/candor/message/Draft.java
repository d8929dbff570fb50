package dev.candor.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One candidate query.
 *
 * @param number 1 or 2
 * @param repairs how often it has been written again
 * @param sentence the answer's wording, with a {@code {slot}} for each value
 * @param violations why it was sent back; empty while it stands
 */
public record Draft(
        int number,
        int repairs,
        Sql sql,
        List<String> assumptions,
        List<String> expectedColumns,
        @Nullable String sentence,
        List<Violation> violations) {

    public static final int MOST_REPAIRS = 2;

    /** The only draft of a run whose SQL no model wrote. */
    public static Draft of(Sql sql) {
        return new Draft(1, 0, sql, List.of(), List.of(), null, List.of());
    }

    public boolean rejected() {
        return !violations.isEmpty();
    }

    public Draft withViolations(List<Violation> found) {
        return new Draft(number, repairs, sql, assumptions, expectedColumns, sentence, found);
    }
}
