package dev.candor.sink.store;

import dev.candor.trail.Gaps;
import java.sql.SQLException;
import java.time.Instant;

/** The terms most asked for that the contracts lack. */
final class GapRanking {
    private static final int MOST = 200;
    private static final String RANKED = """
            SELECT to_json(ranked) FROM (
                SELECT term, contract, count, last_asked, example_run_id,
                    (SELECT question FROM runs WHERE run_id = example_run_id) AS example_question
                FROM (%s) totals
                WHERE ? = '' OR lower(contract) = lower(?)
                ORDER BY count DESC, last_asked DESC LIMIT ?) ranked""";
    private static final String OF_ALL_TIME = RANKED.formatted("TABLE gaps");
    private static final String SINCE = RANKED.formatted("""
            SELECT term, contract, count(*), max(opened_at) AS last_asked,
                (array_agg(run_id ORDER BY opened_at DESC))[1] AS example_run_id
            FROM runs, unnest(missing) term
            WHERE missing <> '{}' AND opened_at >= ? AND contract IS NOT NULL
            GROUP BY term, contract""");

    private GapRanking() {}

    /** The totals of all time are stored. Those since a later time are counted from the refusals since then. */
    static Gaps read(Session session, String contract, Instant from) throws SQLException {
        return new Gaps(
                from.isAfter(Instant.EPOCH)
                        ? session.query(SINCE, Gaps.Gap.class, from, contract, contract, MOST)
                        : session.query(OF_ALL_TIME, Gaps.Gap.class, contract, contract, MOST));
    }
}
