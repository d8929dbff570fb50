package dev.candor.stage.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Contract;
import dev.candor.message.Answer;
import dev.candor.message.Caller;
import dev.candor.message.DeadLetter;
import dev.candor.message.Draft;
import dev.candor.message.Failure;
import dev.candor.message.QuestionReader;
import dev.candor.message.Request;
import dev.candor.message.Route;
import dev.candor.message.Run;
import dev.candor.message.Topic;
import dev.candor.stage.Arrival;
import dev.candor.stage.Step;
import dev.candor.stage.Trail;
import dev.candor.stage.Turn;
import dev.candor.stage.bus.EvidenceMark;
import dev.candor.stage.bus.Inbox;
import dev.candor.stage.bus.KafkaClients;
import dev.candor.stage.bus.Lane;
import dev.candor.stage.bus.Outbox;
import dev.candor.stage.bus.Seals;
import dev.candor.stage.bus.Unsealed;
import dev.candor.stage.contracts.Contracts;
import dev.candor.stage.telemetry.RunLog;
import dev.candor.stage.telemetry.RunMeters;
import dev.candor.stage.telemetry.Traces;
import io.micrometer.core.instrument.Timer;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The loop around every role. It verifies and decodes a record, gives the role its turn, publishes the evidence and
 * then the next message, and only then lets the record be acknowledged.
 */
@Singleton
public final class Stage {
    private static final Logger LOG = Logger.getLogger(Stage.class);
    private static final Failure INTERNAL = new Failure(
            Failure.Reason.INTERNAL,
            "Candor could not handle this run. The operator's log has the cause, under the run's id.");

    /** A run in this stage's hands, and how to end it if the role or the publishing breaks. */
    private record Hop(
            String runId,
            Route route,
            Instant askedAt,
            List<Draft> drafts,
            KafkaTrail trail,
            Supplier<Answer> broken) {}

    private final Inbox inbox;
    private final Outbox outbox;
    private final Seals seals;
    private final Contracts contracts;
    private final RunMeters meters;
    private final Traces traces;
    private final String service;

    Stage(
            Inbox inbox,
            Outbox outbox,
            Seals seals,
            Contracts contracts,
            RunMeters meters,
            Traces traces,
            KafkaClients clients) {
        this.inbox = inbox;
        this.outbox = outbox;
        this.seals = seals;
        this.contracts = contracts;
        this.meters = meters;
        this.traces = traces;
        this.service = clients.service();
    }

    /** Gives the role a turn with each run on the topic. */
    public void serve(Topic topic, Lane lane, Turn.Taker role) {
        consume(
                Route.of(topic),
                lane,
                record -> unseal(record, Run.class, trusted -> {
                    Run run = trusted.message();
                    var trail = new KafkaTrail(outbox, meters, run.id(), service, trusted.evidence());
                    var hop = new Hop(
                            run.id(),
                            run.route(),
                            run.askedAt(),
                            run.drafts(),
                            trail,
                            () -> Answer.failed(run, null, INTERNAL));
                    return pass(hop, topic.id(), () -> turn(run, trail, role));
                }));
    }

    /** Opens a run for each record on the public topic, or on a tenant's copy of it. Its writers are all one caller. */
    public void openQuestions(@Nullable String tenant, Caller caller, Arrival.Opener opener) {
        consume(new Route(Topic.QUESTIONS, tenant), Lane.COMPUTING, record -> {
            byte[] value = requireNonNullElse(record.value(), new byte[0]);
            Instant askedAt = record.timestamp() < 0 ? Instant.now() : Instant.ofEpochMilli(record.timestamp());
            var route = new Route(Topic.ANSWERS, tenant);
            return open(new Arrival(RunIds.of(record), route, caller, askedAt, QuestionReader.read(value)), opener);
        });
    }

    /** Opens a run for each question from the gateway. */
    public void openRequests(Arrival.Opener opener) {
        consume(
                Route.of(Topic.REQUESTS),
                Lane.COMPUTING,
                record -> unseal(record, Request.class, trusted -> {
                    Request request = trusted.message();
                    QuestionReader.Reading reading =
                            QuestionReader.read(request.body().getBytes(UTF_8));
                    var route = Route.of(Topic.REPLIES);
                    return open(
                            new Arrival(request.runId(), route, request.caller(), request.askedAt(), reading), opener);
                }));
    }

    /** A trail for work that no question asked for. Nothing publishes it but {@link Trail#flush}. */
    public Trail newTrail(String runId) {
        return new KafkaTrail(outbox, meters, runId, service, null);
    }

    private void consume(Route route, Lane lane, Inbox.Work work) {
        Timer timer = meters.hop(route.topic());
        inbox.consume(route, lane, record -> {
            Timer.Sample sample = Timer.start();
            return work.on(record).invoke(() -> sample.stop(timer));
        });
    }

    private <T> Uni<Void> unseal(
            ConsumerRecord<byte[], byte[]> record, Class<T> type, Function<Unsealed.Trusted<T>, Uni<Void>> work) {
        Unsealed<T> unsealed = seals.unseal(record, type);
        if (unsealed instanceof Unsealed.Poison<T> poison) {
            return outbox.deadLetter(record, poison.cause());
        }
        if (unsealed instanceof Unsealed.Trusted<T> trusted) {
            return Uni.createFrom()
                    .deferred(() -> work.apply(trusted))
                    .onFailure()
                    .recoverWithUni(failure -> {
                        LOG.error("A signed record could not even be answered with a failure.", failure);
                        return outbox.deadLetter(record, DeadLetter.Cause.UNREADABLE);
                    });
        }
        LOG.warnf("A record on %s is from a newer release, and waits for this service's upgrade.", record.topic());
        return Uni.createFrom().nothing();
    }

    private Uni<Void> open(Arrival arrival, Arrival.Opener opener) {
        var trail = new KafkaTrail(outbox, meters, arrival.runId(), service, null);
        Supplier<Answer> broken =
                () -> Answer.failedToOpen(arrival.runId(), arrival.reading().correlationId(), INTERNAL);
        var hop = new Hop(arrival.runId(), arrival.route(), arrival.askedAt(), List.of(), trail, broken);
        return pass(hop, "open", () -> opener.open(arrival, trail));
    }

    private Step turn(Run run, Trail trail, Turn.Taker role) {
        Optional<Contract> contract = contracts.find(run.contract());
        if (contract.isPresent()) {
            return Turn.offer(run, contract.get(), trail, role);
        }
        String message = "The " + service + " does not hold the contract " + run.contract() + ".";
        return new Step.End(Answer.failed(run, null, new Failure(Failure.Reason.CONTRACT_UNAVAILABLE, message)));
    }

    private Uni<Void> pass(Hop hop, String name, Supplier<Step> role) {
        Instant began = Instant.now();
        return Uni.createFrom()
                .item(() -> RunLog.during(hop.runId(), role))
                .chain(step -> publish(hop, step))
                .onFailure()
                .recoverWithUni(failure -> {
                    if (inbox.stopping()) {
                        return Uni.createFrom().nothing();
                    }
                    RunLog.broke(hop.runId(), failure);
                    return publish(hop, new Step.End(hop.broken().get()));
                })
                .invoke(() -> traces.hop(hop.runId(), name, began));
    }

    private Uni<Void> publish(Hop hop, Step step) {
        if (step instanceof Step.Later later) {
            return later.step().chain(known -> publish(hop, known));
        }
        return hop.trail().publish().chain(() -> {
            EvidenceMark evidence = hop.trail().mark();
            if (step instanceof Step.Forward forward) {
                return outbox.publish(Route.of(forward.topic()), hop.runId(), forward.run(), evidence);
            }
            Answer answer = ((Step.End) step).answer();
            return outbox.publish(hop.route(), hop.runId(), answer, evidence).invoke(() -> report(hop, answer));
        });
    }

    private void report(Hop hop, Answer answer) {
        Duration sinceAsked = Duration.between(hop.askedAt(), Instant.now());
        meters.ended(answer, hop.drafts(), sinceAsked);
        traces.run(answer, hop.askedAt());
        RunLog.ended(answer, sinceAsked);
    }
}
