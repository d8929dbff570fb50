package dev.candor.gateway.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.gateway.GatewaySettings;
import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.runs.RunState.Ended;
import dev.candor.gateway.runs.RunState.Running;
import dev.candor.gateway.sink.Sink;
import dev.candor.message.Answer;
import dev.candor.message.Failure;
import dev.candor.message.Question;
import dev.candor.message.QuestionReader;
import dev.candor.message.Request;
import dev.candor.message.Topic;
import dev.candor.stage.bus.Broadcasts;
import dev.candor.stage.bus.Outbox;
import dev.candor.stage.loop.RunIds;
import dev.candor.stage.telemetry.Traces;
import dev.candor.trail.StoredRun;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Puts questions into the pipeline, and finds how they ended. Nothing here holds a thread while it waits. */
@Startup
@Singleton
public final class Runs {
    /** What a waiting request takes beside its body: the connection, its buffers and the pipeline of callbacks. */
    private static final int REQUEST_BYTES = 4096;

    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(15);
    private static final Duration SINK_POLL = Duration.ofSeconds(2);

    /** One replica may hear of an answer a moment after another has given it out. */
    private static final Duration REPLICA_LAG = Duration.ofMillis(500);

    private final Outbox outbox;
    private final Tickets tickets;
    private final Sink sink;
    private final Traces traces;
    private final Replies replies;
    private final Budget budget;
    private final CompletableFuture<Void> following;

    Runs(Outbox outbox, Broadcasts broadcasts, Tickets tickets, Sink sink, Traces traces, GatewaySettings settings) {
        this.outbox = outbox;
        this.tickets = tickets;
        this.sink = sink;
        this.traces = traces;
        replies = new Replies(settings.bufferBytes());
        budget = new Budget(settings.bufferBytes());
        following = broadcasts.follow(Topic.REPLIES, Broadcasts.From.NOW, Answer.class, replies::add);
    }

    /** A run is said to be running only once Kafka has its question. */
    public Uni<RunState> ask(Visitor visitor, byte[] body, Duration wait) {
        Optional<String> text = asText(body);
        if (text.isEmpty()) {
            return Uni.createFrom().item(unreadable(body));
        }
        String runId = tickets.issue(visitor.caller());
        Uni<Void> published = publish(new Request(runId, visitor.caller(), Instant.now(), text.get()));
        return budget.spend(
                REQUEST_BYTES + body.length, published.chain(() -> within(wait, runId, replies.await(runId))));
    }

    /** Fails with a {@link Problem} when the run is not the visitor's, or its answer is no longer kept. */
    public Uni<RunState> find(Visitor visitor, String runId, Duration wait) {
        Duration patience = wait.compareTo(REPLICA_LAG) < 0 ? REPLICA_LAG : wait;
        Uni<RunState> state = within(patience, runId, ending(runId));
        if (tickets.wasIssuedTo(visitor.caller(), runId)) {
            return budget.spend(REQUEST_BYTES, state);
        }
        // A run from the public topic, or one whose key has been retired: only the sink knows whose it is.
        return budget.spend(REQUEST_BYTES, sink.run(runId).chain(stored -> {
            if (stored.isEmpty() || !visitor.owns(stored.get().caller())) {
                throw Problem.noSuchRun();
            }
            return state;
        }));
    }

    /** Whether this replica has seen the run end. */
    public boolean sawEnd(String runId) {
        return replies.find(runId).isPresent();
    }

    boolean isFollowing() {
        return following.isDone();
    }

    private Uni<Void> publish(Request request) {
        Uni<Void> send = Uni.createFrom()
                .deferred(() -> outbox.publish(Topic.REQUESTS, request.runId(), request))
                .invoke(() -> traces.hop(request.runId(), "ask", request.askedAt()));
        Uni<Void> acknowledged = isFollowing()
                ? send
                : Uni.createFrom().completionStage(following::copy).chain(() -> send);
        // The producer keeps a record after its asker has given up, so its bytes stay spent until Kafka takes it.
        return Uni.createFrom()
                .completionStage(() -> budget.spend(request.body().length() + REQUEST_BYTES, acknowledged)
                        .subscribeAsCompletionStage()
                        .copy())
                .ifNoItem()
                .after(KAFKA_PATIENCE)
                .failWith(
                        () -> Problem.unavailable("Kafka has not taken the question. If it does later, the run will be "
                                + request.runId() + "."));
    }

    private Uni<Ended> ending(String runId) {
        return Uni.createFrom()
                .deferred(() -> replies.find(runId)
                        .map(Uni.createFrom()::item)
                        .orElseGet(() -> Uni.combine().any().of(replies.await(runId), stored(runId))));
    }

    /** The run may have ended before this replica started, or so long ago that it has let the answer go. */
    private Uni<Ended> stored(String runId) {
        return sink.run(runId)
                .onFailure()
                .recoverWithItem(Optional.empty())
                .repeat()
                .withDelay(SINK_POLL)
                .indefinitely()
                .select()
                .where(run -> run.isPresent() && run.get().ended())
                .toUni()
                .map(run -> keptAnswer(run.orElseThrow()));
    }

    private static Ended keptAnswer(StoredRun run) {
        if (run.answer() == null) {
            throw new Problem(410, "The run has ended, and its answer is no longer kept. Its trail is.");
        }
        return new Ended(run.answer());
    }

    private static Uni<RunState> within(Duration wait, String runId, Uni<Ended> ending) {
        if (wait.isZero()) {
            return Uni.createFrom().item(new Running(runId));
        }
        return ending.map(RunState.class::cast).ifNoItem().after(wait).recoverWithItem(() -> new Running(runId));
    }

    private static Optional<String> asText(byte[] body) {
        try {
            return body.length > Question.MAX_BYTES
                    ? Optional.empty()
                    : Optional.of(
                            UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** A body that no request can carry gets the answer that the planner would give, and never becomes a run. */
    private static RunState unreadable(byte[] body) {
        var invalid = (QuestionReader.Invalid) QuestionReader.read(body);
        var failure = new Failure(Failure.Reason.INVALID_QUESTION, invalid.message());
        return new Ended(Answer.failedToOpen(RunIds.random(), null, failure));
    }
}
