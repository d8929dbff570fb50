package dev.candor.sink.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.contract.Dialect;
import dev.candor.message.Answer;
import dev.candor.message.Declaration;
import dev.candor.message.Event;
import dev.candor.message.Json;
import dev.candor.sink.chain.Chain;
import dev.candor.sink.chain.Fact;
import dev.candor.sink.chain.Outcome;
import dev.candor.testing.TestDatabase;
import dev.candor.trail.RunSummary;
import dev.candor.trail.RunTrail;
import dev.candor.trail.Verification;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;

/** A new evidence database on real PostgreSQL, and short ways to fill it. */
final class Store {
    static final String KEY = "a-chain-key-of-thirty-two-letters";
    static final Instant NOW = Instant.parse("2025-01-15T10:00:00Z");

    final Chain chain = new Chain(List.of(KEY));
    final Retention retention = new Retention(chain, Duration.ofDays(1), Duration.ofDays(30));
    final TestDatabase database = TestDatabase.create(Dialect.POSTGRESQL, "SELECT 1");

    /** Serves every answer that is still stored, however long ago {@link #NOW} has become. */
    final Archive archive = new Archive(database::connect, chain, new Retention(chain, Duration.ofDays(36_500), null));

    /** Stands where Kafka does in a verification: everything that was delivered. */
    private final List<Fact> delivered = new ArrayList<>();

    Store() throws SQLException, IOException {
        this("SELECT 1");
    }

    /** The script fills the first release's tables, before any later migration. */
    Store(String script) throws SQLException, IOException {
        var flyway = Flyway.configure().dataSource(database.url(), null, null);
        flyway.target("1").load().migrate();
        database.execute(script);
        flyway.target("latest").load().migrate();
    }

    static Event opened(String caller, String question, String... scope) {
        Declaration declaration = scope.length == 0 ? null : new Declaration("Review", List.of(scope));
        return new Event.RunOpened(
                caller,
                "default",
                null,
                "shop",
                "1",
                question,
                null,
                null,
                null,
                declaration != null,
                declaration,
                null);
    }

    static Event dispatch(String toolUseId, String classification, String... columns) {
        return new Event.Dispatch(
                toolUseId,
                "read",
                "answer",
                "warehouse",
                "1",
                List.of(classification),
                "SELECT 1",
                List.of(),
                List.of(columns),
                List.of());
    }

    static Event returned(String toolUseId) {
        return new Event.Return(toolUseId, 1, false, "digest", 3);
    }

    static Delivery entries(String runId, Instant at, Event... events) {
        return new Delivery.Entries(Stream.of(events)
                .map(event -> new Fact(runId, UUID.randomUUID().toString(), at, "test", Json.MAPPER.valueToTree(event)))
                .toList());
    }

    Delivery answered(String runId, Instant at, int number) {
        return ending(at, """
                {"run_id": "%s", "status": "answered", "answer": "It is %d.", "rows": [[%2$d]]}""".formatted(runId, number));
    }

    Delivery refused(String runId, Instant at, String missing) {
        return ending(at, """
                {"run_id": "%s", "status": "refused",
                 "refusal": {"reason": "insufficient_context", "message": "No.", "missing": [%s]}}""".formatted(runId, Json.text(missing)));
    }

    void store(Delivery... deliveries) throws SQLException {
        try (Session session = Session.open(database::connect)) {
            new Ledger(chain).store(session, List.of(deliveries));
            session.commit();
        }
        Stream.of(deliveries).forEach(delivery -> delivered.addAll(delivery.facts()));
    }

    void sweep(Retention policy) throws SQLException {
        try (Session session = Session.open(database::connect)) {
            policy.sweep(session, NOW);
            session.commit();
        }
    }

    Verification verify(Chain keys) throws SQLException {
        try (Session snapshot = Session.snapshot(database::connect)) {
            var audit = new Audit(snapshot, keys, retention);
            audit.expect(delivered);
            return audit.finish();
        }
    }

    RunTrail trail(String runId) throws SQLException {
        return archive.trail(runId).orElseThrow();
    }

    static Search search(String... tags) {
        return new Search(List.of(tags), Instant.EPOCH, Cursor.before(NOW.plusSeconds(1)));
    }

    List<String> find(String... tags) throws SQLException {
        return archive.search(search(tags), 50).runs().stream()
                .map(RunSummary::runId)
                .toList();
    }

    private Delivery ending(Instant at, String json) {
        Answer answer = Json.read(json, Answer.class);
        Fact outcome = Outcome.of(answer, chain.digest(answer), "answers/0/0").asFact(answer.runId(), at);
        return new Delivery.Ending(outcome, json.getBytes(UTF_8));
    }
}
