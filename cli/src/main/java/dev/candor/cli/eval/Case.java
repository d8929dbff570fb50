package dev.candor.cli.eval;

import dev.candor.message.Json;
import dev.candor.message.Refusal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question of a suite, and what should come of it.
 *
 * @param contract absent where the deployment has only one
 */
record Case(
        String question,
        @Nullable String contract,
        @Nullable LocalDate asOf,
        Expected expected) {
    sealed interface Expected {}

    /** The rows that this query gives when the suite is run. */
    record Query(String sql, boolean ordered) implements Expected {}

    record Rows(List<List<@Nullable Object>> rows, boolean ordered) implements Expected {}

    /** A refusal, for one of these reasons if any are given. */
    record Refused(List<Refusal.Reason> reasons) implements Expected {}

    boolean mustRefuse() {
        return expected instanceof Refused;
    }

    List<Refusal.Reason> reasons() {
        return expected instanceof Refused refused ? refused.reasons() : List.of();
    }

    String expectation() {
        if (expected instanceof Query query) {
            return query.sql();
        }
        return expected instanceof Rows listed ? Json.text(listed.rows()) : "a refusal";
    }
}
