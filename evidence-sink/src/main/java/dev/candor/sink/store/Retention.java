package dev.candor.sink.store;

import dev.candor.message.Topic;
import dev.candor.sink.chain.Chain;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Removes expired answers and dead letters, and whole old runs if the operator asked for that. */
public final class Retention {
    private static final int ROWS_AT_ONCE = 2000;

    private record Horizon(Instant removedBefore, String seal) {}

    private final Chain chain;
    private final Duration answers;
    private final @Nullable Duration trails;

    public Retention(Chain chain, Duration answers, @Nullable Duration trails) {
        if (answers.isNegative()) {
            throw new IllegalArgumentException("CANDOR_ANSWER_RETENTION cannot be negative.");
        }
        if (trails != null && (trails.isNegative() || trails.isZero())) {
            throw new IllegalArgumentException(
                    "CANDOR_TRAIL_RETENTION must be more than zero. Leave it unset to keep every trail.");
        }
        this.chain = chain;
        this.answers = answers;
        this.trails = trails;
    }

    /** Does a bounded share of the work in the writer's session, and says whether more is waiting. */
    public boolean sweep(Session session, Instant now) throws SQLException {
        session.execute(
                "DELETE FROM dead_letters WHERE at < ?",
                now.minus(Topic.DEAD_LETTERS.retention().orElseThrow()));
        int expiredAnswers = session.execute(
                "DELETE FROM answers WHERE run_id IN (SELECT run_id FROM answers WHERE answered_at < ? LIMIT ?)",
                oldestAnswer(now),
                ROWS_AT_ONCE);
        int oldRuns = trails == null ? 0 : removeRuns(session, now.minus(trails).truncatedTo(ChronoUnit.MILLIS));
        return Math.max(expiredAnswers, oldRuns) == ROWS_AT_ONCE;
    }

    /** The time before which an entry may rightly be gone. One that this deployment did not seal excuses nothing. */
    public Instant horizon(Session session) throws SQLException {
        return session.query("SELECT to_json(horizon) FROM horizon", Horizon.class).stream()
                .filter(horizon -> chain.sealed(horizon.removedBefore(), horizon.seal()))
                .map(Horizon::removedBefore)
                .findAny()
                .orElse(Instant.MIN);
    }

    Instant oldestAnswer(Instant now) {
        return now.minus(answers);
    }

    private int removeRuns(Session session, Instant before) throws SQLException {
        List<String> runIds = session.query(
                "SELECT run_id FROM runs WHERE opened_at < ? AND last_at < ? ORDER BY opened_at LIMIT ?",
                row -> row.getString(1),
                before,
                before,
                ROWS_AT_ONCE);
        if (runIds.isEmpty()) {
            return 0;
        }
        if (before.isAfter(horizon(session))) {
            session.execute("DELETE FROM horizon");
            session.execute("INSERT INTO horizon (removed_before, seal) VALUES (?, ?)", before, chain.seal(before));
        }
        session.execute("DELETE FROM entries WHERE run_id = ANY (?)", runIds);
        session.execute("DELETE FROM answers WHERE run_id = ANY (?)", runIds);
        session.execute("""
                DELETE FROM run_tags WHERE (tag, opened_at, run_id) IN
                    (SELECT unnest(tags), opened_at, run_id FROM runs WHERE run_id = ANY (?))""", runIds);
        return session.execute("DELETE FROM runs WHERE run_id = ANY (?)", runIds);
    }
}
