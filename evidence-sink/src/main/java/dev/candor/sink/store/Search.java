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
        // OFFSET 0 holds the planner to walking the tag's index and looking each run up.
        String sql = """
                SELECT found.run FROM run_tags tagged, LATERAL (
                    SELECT to_json(runs) AS run FROM runs WHERE run_id = tagged.run_id AND tags @> ?::text[] OFFSET 0) found
                WHERE tag = ? AND %s %s LIMIT ?""".formatted(IN_RANGE, NEWEST_FIRST);
        return session.query(
                sql, RunState.class, tags, rarestTag(session), from, after.openedAt(), after.runId(), limit);
    }

    /** The tag whose latest runs reach furthest back. */
    private String rarestTag(Session session) throws SQLException {
        if (tags.size() == 1) {
            return tags.get(0);
        }
        String sql = """
                SELECT wanted FROM unnest(?::text[]) wanted
                ORDER BY (SELECT opened_at FROM run_tags WHERE tag = wanted AND %s %s OFFSET ? LIMIT 1) NULLS FIRST
                LIMIT 1""".formatted(IN_RANGE, NEWEST_FIRST);
        return session.query(sql, row -> row.getString(1), tags, from, after.openedAt(), after.runId(), SAMPLE)
                .get(0);
    }
}
