package dev.candor.sink.store;

import dev.candor.sink.chain.Chain;
import dev.candor.sink.chain.Fact;
import dev.candor.sink.chain.Link;
import dev.candor.trail.Verification;
import dev.candor.trail.Verification.Kind;
import dev.candor.trail.Verification.Problem;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One check of everything that a snapshot of the database holds. It reports the first problem of each run. */
public final class Audit {
    private static final int RUNS_AT_ONCE = 200;
    private static final int MOST_PROBLEMS = 1000;
    private static final String NEXT_RUNS = """
            (SELECT run_id FROM runs WHERE run_id > ? ORDER BY 1 LIMIT ?)
            UNION (SELECT DISTINCT run_id FROM entries WHERE run_id > ? ORDER BY 1 LIMIT ?)
            ORDER BY 1 LIMIT ?""";
    private static final String HIDDEN_FROM_SEARCH = """
            SELECT run_id FROM runs, unnest(tags) wanted WHERE NOT EXISTS (
                SELECT FROM run_tags WHERE (tag, opened_at, run_id) = (wanted, runs.opened_at, runs.run_id))
            UNION SELECT run_id FROM runs WHERE NOT EXISTS (SELECT FROM tag_sets WHERE tags = runs.tags)
            LIMIT ?""";

    private final Session snapshot;
    private final Chain chain;
    private final Instant horizon;
    private final Map<String, Problem> problems = new LinkedHashMap<>();
    private long runs;
    private long entries;

    public Audit(Session snapshot, Chain chain, Retention retention) throws SQLException {
        this.snapshot = snapshot;
        this.chain = chain;
        this.horizon = retention.horizon(snapshot);
    }

    /** Checks that these facts, which the sink has read from Kafka, are still stored. */
    public void expect(List<Fact> facts) throws SQLException {
        List<Fact> kept =
                facts.stream().filter(fact -> !fact.at().isBefore(horizon)).toList();
        Map<String, Set<String>> stored = Trails.entryIds(
                snapshot, kept.stream().map(Fact::runId).distinct().toList());
        for (Fact fact : kept) {
            Set<String> ids = stored.get(fact.runId());
            if (ids == null) {
                report(fact.runId(), Kind.MISSING_RUN, "Kafka holds this run, and the trail does not.");
            } else if (!ids.contains(fact.id())) {
                String type = fact.event().path("type").asText();
                report(fact.runId(), Kind.MISSING_ENTRIES, "Kafka holds an entry that the trail lacks: " + type + ".");
            }
        }
    }

    /** Checks every chain, and that searches see each run as its entries have it. */
    public Verification finish() throws SQLException {
        List<String> page = runsAfter("");
        while (!page.isEmpty()) {
            Map<String, List<Link>> links = Trails.links(snapshot, page);
            Map<String, RunState> indexed = Trails.states(snapshot, page);
            page.forEach(runId -> check(runId, links.getOrDefault(runId, List.of()), indexed.get(runId)));
            page = runsAfter(page.get(page.size() - 1));
        }
        for (String runId : snapshot.query(HIDDEN_FROM_SEARCH, row -> row.getString(1), MOST_PROBLEMS)) {
            report(runId, Kind.WRONG_INDEX, "Some searches that should find this run do not.");
        }
        return new Verification(runs, entries, List.copyOf(problems.values()));
    }

    private List<String> runsAfter(String runId) throws SQLException {
        return snapshot.query(
                NEXT_RUNS, row -> row.getString(1), runId, RUNS_AT_ONCE, runId, RUNS_AT_ONCE, RUNS_AT_ONCE);
    }

    private void check(String runId, List<Link> links, @Nullable RunState indexed) {
        runs++;
        entries += links.size();
        Optional<String> broken = chain.firstBreak(links);
        if (broken.isPresent()) {
            // The chain says exactly where, so its finding replaces Kafka's.
            problems.remove(runId);
            report(runId, Kind.BROKEN_CHAIN, broken.get());
        } else if (links.isEmpty()) {
            report(runId, Kind.MISSING_RUN, "Every entry of this run was removed.");
        } else if (indexed == null || !indexed.agreesWith(RunState.replay(links))) {
            report(
                    runId,
                    Kind.WRONG_INDEX,
                    "The run's summary differs from its entries: it was edited, or they were cut.");
        }
    }

    private void report(String runId, Kind kind, String message) {
        if (problems.size() < MOST_PROBLEMS) {
            problems.putIfAbsent(runId, new Problem(runId, kind, message));
        }
    }
}
