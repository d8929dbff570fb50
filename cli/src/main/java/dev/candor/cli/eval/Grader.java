package dev.candor.cli.eval;

import static java.util.Objects.requireNonNull;

import dev.candor.cli.eval.Response.Result;
import dev.candor.result.Agreement;
import dev.candor.result.Ranking;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds the right result of each case, and says how a response compares. */
final class Grader {
    private record Key(Result result, boolean ordered) {}

    private final Map<Case, Key> keys = new HashMap<>();
    private final @Nullable Integer decimals;

    /** Runs a case's own query. */
    interface References {
        Result of(Case asked, String sql) throws InterruptedException;
    }

    /** Runs all the suite's queries at once, so that a broken one is found before any model is paid. */
    Grader(Suite suite, References references) throws InterruptedException {
        decimals = suite.decimals();
        for (Case each : suite.cases()) {
            if (each.expected() instanceof Case.Query query) {
                keys.put(each, new Key(references.of(each, query.sql()), query.ordered()));
            } else if (each.expected() instanceof Case.Rows listed) {
                int width = listed.rows().isEmpty() ? 0 : listed.rows().get(0).size();
                keys.put(each, new Key(new Result(width, listed.rows(), false), listed.ordered()));
            }
        }
    }

    Outcome grade(Case asked, Response response) {
        return switch (response.status()) {
            case FAILED -> Outcome.FAILED;
            case REFUSED -> asked.mustRefuse() ? Outcome.RIGHTLY_REFUSED : Outcome.NEEDLESSLY_REFUSED;
            case ANSWERED ->
                asked.mustRefuse() ? Outcome.NOT_REFUSED : compare(response.result(), requireNonNull(keys.get(asked)));
        };
    }

    /** An answer may have more columns than were expected, but not fewer. One that says it was cut is judged on what it shows. */
    private Outcome compare(Result given, Key key) {
        List<List<@Nullable Object>> expected = rounded(key.result().rows());
        int width = key.result().width();
        int shown = given.rows().size();
        if (given.width() < width || (given.truncated() ? shown >= expected.size() : shown != expected.size())) {
            return Outcome.WRONG;
        }
        Ranking allowed = key.ordered()
                ? Ranking.inThisOrder(width, expected.subList(0, shown))
                : new Ranking(width, List.of(new Ranking.Tie(expected, shown)));
        return Agreement.holds(rounded(given.rows()), given.width(), allowed, key.ordered())
                ? Outcome.RIGHT
                : Outcome.WRONG;
    }

    private List<List<@Nullable Object>> rounded(List<List<@Nullable Object>> rows) {
        List<List<@Nullable Object>> rounded = new ArrayList<>();
        for (List<@Nullable Object> row : rows) {
            List<@Nullable Object> cells = new ArrayList<>();
            row.forEach(cell -> cells.add(rounded(cell)));
            rounded.add(cells);
        }
        return rounded;
    }

    private @Nullable Object rounded(@Nullable Object cell) {
        return decimals != null && cell instanceof BigDecimal number
                ? number.setScale(decimals, RoundingMode.HALF_UP)
                : cell;
    }
}
