package dev.candor.sink.store;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;

/**
 * The runs that have all of the tags, were opened at {@code from} or later, and come after the cursor.
 *
 * @param tags each made by a {@link Facet}
 */
public record Search(List<String> tags, Instant from, Cursor after) {
    /** How many of a tag's runs are looked at, to tell how rare it is. */
    private static final int SAMPLE = 500;

    private static final int GROWTH = 4;
    private static final long ALL = Integer.MAX_VALUE;

    private static final String IN_RANGE = "opened_at >= ? AND (opened_at, run_id) < (?, ?)";
    private static final String NEWEST_FIRST = "ORDER BY opened_at DESC, run_id DESC";

    Search next(Cursor cursor) {
        return new Search(tags, from, cursor);
    }

    List<RunState> find(Session session, int limit) throws SQLException {
        if (tags.isEmpty()) {
            String sql = "SELECT to_json(runs) FROM runs WHERE %s %s LIMIT ?".formatted(IN_RANGE, NEWEST_FIRST);
            return session.query(sql, RunState.class, from, after.openedAt(), after.runId(), limit);
        }
        return tags.size() == 1 ? amongLatest(session, tags.get(0), ALL, limit) : withSeveralTags(session, limit);
    }

    /**
     * Tags that often meet are soon found among one tag's latest runs. Those that seldom do are in few sets of tags. Both
     * ways are tried with a growing effort, so the cheaper one decides the cost.
     */
    private List<RunState> withSeveralTags(Session session, int limit) throws SQLException {
        String rarest = rarestTag(session);
        for (long effort = (long) GROWTH * limit; ; effort *= GROWTH) {
            List<RunState> found = amongLatest(session, rarest, effort, limit);
            if (found.size() == limit) {
                return found;
            }
            List<Long> sets = setsWithAllTags(session, effort);
            if (sets.size() < effort) {
                return sets.isEmpty() ? List.of() : inSets(session, sets, limit);
            }
        }
    }

    private List<RunState> amongLatest(Session session, String tag, long latest, int limit) throws SQLException {
        // OFFSET 0 holds the planner to walking the tag's index and looking each run up.
        String sql = """
                SELECT found.run
                FROM (SELECT opened_at, run_id FROM run_tags WHERE tag = ? AND %1$s %2$s LIMIT ?) tagged, LATERAL (
                    SELECT to_json(runs) AS run FROM runs WHERE run_id = tagged.run_id AND tags @> ?::text[] OFFSET 0) found
                %2$s LIMIT ?""".formatted(IN_RANGE, NEWEST_FIRST);
        return session.query(sql, RunState.class, tag, from, after.openedAt(), after.runId(), latest, tags, limit);
    }

    private List<Long> setsWithAllTags(Session session, long most) throws SQLException {
        // The planner takes tags to be independent, and would scan the table for what it expects to find at once.
        session.execute("SET LOCAL enable_seqscan = off");
        String sql = "SELECT hash_array_extended(tags, 0) FROM tag_sets WHERE tags @> ?::text[] LIMIT ?";
        return session.query(sql, row -> row.getLong(1), tags, most);
    }

    private List<RunState> inSets(Session session, List<Long> hashes, int limit) throws SQLException {
        String sql = """
                SELECT (SELECT to_json(runs) FROM runs WHERE run_id = page.run_id) FROM (
                    SELECT opened_at, run_id FROM unnest(?::bigint[]) hash, LATERAL (
                        SELECT opened_at, run_id FROM runs
                        WHERE hash_array_extended(tags, 0) = hash AND tags @> ?::text[] AND %1$s %2$s LIMIT ?) latest
                    %2$s LIMIT ?) page
                %2$s""".formatted(IN_RANGE, NEWEST_FIRST);
        long[] distinct = hashes.stream().mapToLong(Long::longValue).distinct().toArray();
        return session.query(sql, RunState.class, distinct, tags, from, after.openedAt(), after.runId(), limit, limit);
    }

    /** The tag whose latest runs reach furthest back. */
    private String rarestTag(Session session) throws SQLException {
        String sql = """
                SELECT wanted FROM unnest(?::text[]) wanted
                ORDER BY (SELECT opened_at FROM run_tags WHERE tag = wanted AND %s %s OFFSET ? LIMIT 1) NULLS FIRST
                LIMIT 1""".formatted(IN_RANGE, NEWEST_FIRST);
        return session.query(sql, row -> row.getString(1), tags, from, after.openedAt(), after.runId(), SAMPLE)
                .get(0);
    }
}
