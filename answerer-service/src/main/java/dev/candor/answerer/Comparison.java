package dev.candor.answerer;

import dev.candor.answerer.source.Read;
import dev.candor.answerer.source.RecordedReader;
import dev.candor.guard.Ruling;
import dev.candor.result.Agreement;
import dev.candor.result.Ranking;
import dev.candor.text.Resources;
import dev.candor.text.Words;
import dev.candor.warehouse.QueryOutcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compares two drafts' results. It reads a query again, with its sort keys, only where rows that tie could matter. */
final class Comparison {
    private static final Pattern ASKS_FOR_AN_ORDER =
            Pattern.compile("\\b(" + String.join("|", Resources.lines(Comparison.class, "order-words.txt")) + ")\\b");
    private static final int ROWS_PAST_THE_CUT = 5_000;
    private static final int MOST_BYTES = 2 * 1024 * 1024;

    enum TieAtTheLimit {
        NONE,
        CUT,
        /** The rows past the limit could not be read. */
        UNKNOWN
    }

    private final RecordedReader reader;
    private final boolean orderCounts;
    private final Map<Integer, Optional<Ranking>> rankings = new HashMap<>();

    Comparison(RecordedReader reader, String question) {
        this.reader = reader;
        this.orderCounts = ASKS_FOR_AN_ORDER.matcher(Words.fold(question)).find();
    }

    boolean agree(Trial.Found one, Trial.Found other) {
        if (one.height() != other.height()) {
            return one.height() < other.height()
                    ? keepsTheTiesThatItCuts(other, one)
                    : keepsTheTiesThatItCuts(one, other);
        }
        return fits(one, asReturned(other)) || fits(one, withTies(other)) || fits(other, withTies(one));
    }

    TieAtTheLimit tieAtTheLimit(Trial.Found found) {
        boolean reachedItsLimit =
                found.query().cut().filter(cut -> cut.limit() == found.height()).isPresent();
        if (!reachedItsLimit) {
            return TieAtTheLimit.NONE;
        }
        return ties(found)
                .map(ranking -> ranking.cutsATie() ? TieAtTheLimit.CUT : TieAtTheLimit.NONE)
                .orElse(TieAtTheLimit.UNKNOWN);
    }

    /** As when one draft takes the first row by a measure, and the other every row that has the maximum. */
    private boolean keepsTheTiesThatItCuts(Trial.Found longer, Trial.Found shorter) {
        return tieAtTheLimit(shorter) == TieAtTheLimit.CUT
                && fits(longer, withTies(shorter).withWholeTies());
    }

    private boolean fits(Trial.Found found, Ranking expected) {
        return Agreement.holds(found.result().rows(), found.width(), expected, orderCounts);
    }

    private Ranking asReturned(Trial.Found found) {
        List<List<@Nullable Object>> rows = found.result().rows();
        return orderCounts ? Ranking.inThisOrder(found.width(), rows) : Ranking.inAnyOrder(found.width(), rows);
    }

    private Ranking withTies(Trial.Found found) {
        return ties(found).orElseGet(() -> asReturned(found));
    }

    private Optional<Ranking> ties(Trial.Found found) {
        return rankings.computeIfAbsent(found.draft().number(), unused -> readTies(found));
    }

    private Optional<Ranking> readTies(Trial.Found found) {
        return found.query()
                .cut()
                .flatMap(cut -> readPast(cut, found))
                .filter(ranking -> ranking.size() == found.height());
    }

    private Optional<Ranking> readPast(Ruling.Cut cut, Trial.Found found) {
        long wanted = (long) cut.offset() + found.height() + ROWS_PAST_THE_CUT;
        int maxRows = (int) Math.min(Integer.MAX_VALUE - 1L, wanted);
        Read uncut =
                Read.of(Read.Purpose.ANSWER, found.query(), maxRows, MOST_BYTES).as(cut.jdbc());
        return reader.read(uncut) instanceof QueryOutcome.Rows rows
                        && (!rows.truncated() || rows.rows().size() > (long) cut.offset() + found.height())
                ? Optional.of(Ranking.bySortKeys(found.width(), rows.rows(), cut.offset(), found.height()))
                : Optional.empty();
    }
}
