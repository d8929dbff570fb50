package dev.candor.sink.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Answer;
import dev.candor.message.DeadLetter;
import dev.candor.sink.chain.Chain;
import dev.candor.sink.chain.Link;
import dev.candor.sink.chain.Outcome;
import dev.candor.trail.DeadLetters;
import dev.candor.trail.Gaps;
import dev.candor.trail.RunPage;
import dev.candor.trail.RunTrail;
import dev.candor.trail.StoredRun;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Everything that can be asked of the stored evidence. */
public final class Archive {
    private static final int EXPORT_PAGE = 100;

    private static final int MOST_DEAD_LETTERS = 1000;

    private final Session.Source database;
    private final Chain chain;
    private final Retention retention;

    public Archive(Session.Source database, Chain chain, Retention retention) {
        this.database = database;
        this.chain = chain;
        this.retention = retention;
    }

    public Optional<StoredRun> run(String runId) throws SQLException {
        try (Session session = Session.open(database)) {
            RunState run = Trails.states(session, List.of(Storable.text(runId))).get(runId);
            if (run == null) {
                return Optional.empty();
            }
            Answer answer = run.ended() ? answer(session, runId).orElse(null) : null;
            return Optional.of(new StoredRun(runId, run.caller(), run.ended(), answer));
        }
    }

    /** The caller and the flags come from the chained entries themselves. */
    public Optional<RunTrail> trail(String runId) throws SQLException {
        try (Session session = Session.open(database)) {
            List<Link> links =
                    Trails.links(session, List.of(Storable.text(runId))).get(runId);
            if (links == null) {
                return Optional.empty();
            }
            RunState run = RunState.replay(links);
            List<ObjectNode> entries = links.stream().map(Link::json).toList();
            return Optional.of(new RunTrail(runId, run.caller(), entries, run.flags()));
        }
    }

    public RunPage search(Search search, int limit) throws SQLException {
        try (Session session = Session.snapshot(database)) {
            List<RunState> found = search.find(session, limit + 1);
            String next = found.size() > limit ? cursorAt(found.get(limit - 1)).toString() : null;
            return new RunPage(
                    found.stream().limit(limit).map(RunState::summary).toList(), next);
        }
    }

    /** Writes the entries of up to {@code limit} runs as JSON Lines. It holds no connection while a reader is slow. */
    public void export(Search search, int limit, OutputStream out) throws SQLException, IOException {
        Search rest = search;
        for (int left = limit; left > 0; left -= EXPORT_PAGE) {
            List<RunState> page;
            Map<String, List<Link>> links;
            try (Session session = Session.snapshot(database)) {
                page = rest.find(session, Math.min(left, EXPORT_PAGE));
                links = Trails.links(session, page.stream().map(RunState::runId).toList());
            }
            if (page.isEmpty()) {
                return;
            }
            for (RunState run : page) {
                out.write(lines(links.getOrDefault(run.runId(), List.of())));
            }
            rest = search.next(cursorAt(page.get(page.size() - 1)));
        }
    }

    /** An empty name stands for every contract. */
    public Gaps gaps(String contract, Instant from) throws SQLException {
        try (Session session = Session.open(database)) {
            return GapRanking.read(session, Storable.text(contract), from);
        }
    }

    public DeadLetters deadLetters() throws SQLException {
        String sql = "SELECT to_json(dead_letters) FROM dead_letters ORDER BY at DESC LIMIT ?";
        try (Session session = Session.open(database)) {
            return new DeadLetters(session.query(sql, DeadLetter.class, MOST_DEAD_LETTERS));
        }
    }

    /** Answers are outside the chain, so one is given out only if it is what its run's outcome recorded. */
    private Optional<Answer> answer(Session session, String runId) throws SQLException {
        String sql = "SELECT body FROM answers WHERE run_id = ? AND answered_at >= ?";
        List<Answer> kept = session.query(sql, Answer.class, runId, retention.oldestAnswer(Instant.now()));
        List<Outcome> outcomes = session.query(
                "SELECT body FROM entries WHERE run_id = ? AND id = ?", Outcome.class, runId, Outcome.idOf(runId));
        return kept.stream()
                .filter(answer -> outcomes.stream().anyMatch(outcome -> chain.digested(answer, outcome.digest())))
                .findAny();
    }

    private static byte[] lines(List<Link> links) {
        return links.stream()
                .map(link -> link.line() + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }

    private static Cursor cursorAt(RunState run) {
        return new Cursor(run.openedAt(), run.runId());
    }
}
