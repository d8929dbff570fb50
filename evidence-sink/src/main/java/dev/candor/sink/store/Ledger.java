package dev.candor.sink.store;

import dev.candor.message.DeadLetter;
import dev.candor.message.Json;
import dev.candor.sink.chain.Chain;
import dev.candor.sink.chain.Fact;
import dev.candor.sink.chain.Link;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Appends to the trail, with a few statements for a batch of any size. Only the writer's session may call it. */
public final class Ledger {
    private static final String SAVE_RUNS = """
            INSERT INTO runs SELECT * FROM json_populate_recordset(NULL::runs, ?::json)
            ON CONFLICT (run_id) DO UPDATE SET
                last_at = excluded.last_at, last_seq = excluded.last_seq, last_hash = excluded.last_hash,
                caller = excluded.caller, agent_id = excluded.agent_id, contract = excluded.contract,
                question = excluded.question, undeclared = excluded.undeclared, scope = excluded.scope,
                outside_scope = excluded.outside_scope, unclassified = excluded.unclassified,
                open_dispatches = excluded.open_dispatches, columns = excluded.columns, status = excluded.status,
                basis = excluded.basis, reason = excluded.reason, message = excluded.message,
                missing = excluded.missing, tags = excluded.tags""";
    private static final String ADD_TAGS = """
            INSERT INTO run_tags SELECT * FROM unnest(?::text[], ?::timestamptz[], ?::text[])
            ON CONFLICT DO NOTHING""";
    private static final String REMOVE_TAGS = """
            DELETE FROM run_tags
            WHERE (tag, opened_at, run_id) IN (SELECT * FROM unnest(?::text[], ?::timestamptz[], ?::text[]))""";

    private record Tagging(String tag, RunState run) {}

    private final Chain chain;

    public Ledger(Chain chain) {
        this.chain = chain;
    }

    /** Stores the deliveries in their order, passing over what is stored already. Returns how many entries are new. */
    public int store(Session session, List<Delivery> deliveries) throws SQLException {
        List<Fact> facts = new ArrayList<>();
        List<Delivery.Ending> endings = new ArrayList<>();
        List<DeadLetter> letters = new ArrayList<>();
        for (Delivery delivery : deliveries) {
            facts.addAll(delivery.facts());
            if (delivery instanceof Delivery.Ending ending) {
                endings.add(ending);
            } else if (delivery instanceof Delivery.SetAside setAside) {
                letters.add(setAside.letter());
            }
        }
        List<Link> links = facts.isEmpty() ? List.of() : append(session, facts);
        keepFirstAnswers(session, endings, links);
        keep(session, letters);
        return links.size();
    }

    private List<Link> append(Session session, List<Fact> facts) throws SQLException {
        Set<String> runIds = facts.stream().map(Fact::runId).collect(Collectors.toSet());
        Map<String, RunState> runs = new HashMap<>(Trails.states(session, runIds));
        Map<String, Set<String>> seen = Trails.entryIds(session, runs.keySet());
        List<Link> links = new ArrayList<>();
        for (Fact fact : facts) {
            RunState run = runs.computeIfAbsent(fact.runId(), id -> new RunState(id, fact.at()));
            run.heardOf(fact.at());
            if (seen.computeIfAbsent(fact.runId(), id -> new HashSet<>()).add(fact.id())) {
                links.add(run.append(fact, chain));
            }
        }
        insert(session, links);
        retag(session, runs.values());
        session.execute(SAVE_RUNS, Json.text(runs.values()));
        return links;
    }

    /** A row can be in the way only if someone has tampered with that run, which must not stop the others. */
    private static void insert(Session session, List<Link> links) throws SQLException {
        session.execute(
                """
                INSERT INTO entries SELECT * FROM unnest(?::text[], ?::int[], ?::text[], ?::text[], ?::text[])
                ON CONFLICT DO NOTHING""",
                column(links, Link::runId),
                links.stream().mapToInt(Link::seq).toArray(),
                column(links, Link::id),
                column(links, Link::body),
                column(links, Link::hash));
    }

    private static void retag(Session session, Collection<RunState> runs) throws SQLException {
        List<Tagging> added = new ArrayList<>();
        List<Tagging> removed = new ArrayList<>();
        for (RunState run : runs) {
            Set<String> before = run.tags();
            run.retag();
            Set<String> after = run.tags();
            after.stream().filter(tag -> !before.contains(tag)).forEach(tag -> added.add(new Tagging(tag, run)));
            before.stream().filter(tag -> !after.contains(tag)).forEach(tag -> removed.add(new Tagging(tag, run)));
        }
        change(session, ADD_TAGS, added);
        change(session, REMOVE_TAGS, removed);
    }

    private static void change(Session session, String sql, List<Tagging> taggings) throws SQLException {
        if (!taggings.isEmpty()) {
            session.execute(
                    sql,
                    column(taggings, Tagging::tag),
                    column(taggings, tagging -> tagging.run().openedAt().toString()),
                    column(taggings, tagging -> tagging.run().runId()));
        }
    }

    private static void keepFirstAnswers(Session session, List<Delivery.Ending> endings, List<Link> appended)
            throws SQLException {
        Set<String> unclaimed = new HashSet<>(column(appended, Link::id));
        List<Delivery.Ending> firsts = new ArrayList<>();
        for (Delivery.Ending ending : endings) {
            if (unclaimed.remove(ending.outcome().id())) {
                firsts.add(ending);
            }
        }
        if (!firsts.isEmpty()) {
            session.execute(
                    "INSERT INTO answers SELECT * FROM unnest(?::text[], ?::timestamptz[], ?::bytea[]) ON CONFLICT DO NOTHING",
                    column(firsts, ending -> ending.outcome().runId()),
                    column(firsts, ending -> ending.outcome().at().toString()),
                    firsts.stream().map(Delivery.Ending::answer).toArray(byte[][]::new));
        }
    }

    private static void keep(Session session, List<DeadLetter> letters) throws SQLException {
        if (!letters.isEmpty()) {
            session.execute("""
                    INSERT INTO dead_letters SELECT * FROM json_populate_recordset(NULL::dead_letters, ?::json)
                    ON CONFLICT DO NOTHING""", Json.text(letters));
        }
    }

    private static <T> List<String> column(List<T> rows, Function<T, String> value) {
        return rows.stream().map(value).toList();
    }
}
