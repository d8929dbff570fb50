package dev.candor.gateway.trails;

import dev.candor.contract.Access;
import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.runs.Runs;
import dev.candor.gateway.runs.Tickets;
import dev.candor.gateway.sink.Sink;
import dev.candor.stage.contracts.Contracts;
import dev.candor.trail.RunPage;
import dev.candor.trail.RunSummary;
import dev.candor.trail.RunTrail;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Trails as each visitor may read them: an auditor all of them whole, and anyone else their own. */
@Singleton
public final class Trails {
    private static final Duration SINK_LAG = Duration.ofSeconds(3);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);

    private final Sink sink;
    private final Runs runs;
    private final Tickets tickets;
    private final Contracts contracts;

    Trails(Sink sink, Runs runs, Tickets tickets, Contracts contracts) {
        this.sink = sink;
        this.runs = runs;
        this.tickets = tickets;
        this.contracts = contracts;
    }

    /** A run of the visitor's own that the sink has not come to yet has an empty trail. */
    public Uni<RunTrail> read(Visitor visitor, String runId) {
        boolean issuedToVisitor = tickets.wasIssuedTo(visitor.caller(), runId);
        boolean awaitsOutcome = (issuedToVisitor || visitor.auditor()) && runs.sawEnd(runId);
        return (awaitsOutcome ? settled(runId, SINK_LAG) : sink.trail(runId)).map(stored -> {
            if (stored.isEmpty() && issuedToVisitor) {
                return new RunTrail(runId, visitor.caller().id(), List.of(), List.of());
            }
            RunTrail trail = stored.filter(found -> visitor.auditor() || visitor.owns(found.caller()))
                    .orElseThrow(Problem::noSuchRun);
            return visitor.auditor()
                    ? trail
                    : redaction(visitor, opening(trail, "contract")).of(trail);
        });
    }

    public Uni<RunPage> search(Visitor visitor, Filters filters) {
        if (visitor.auditor()) {
            return sink.get(filters.on("/trails"), RunPage.class).invoke(page -> {
                if (page.runs().isEmpty()) {
                    filters.requireKnownColumns(contracts.all().values());
                }
            });
        }
        if (!filters.values("column").isEmpty()) {
            throw Problem.forbidden("Only an auditor may search by column.");
        }
        return sink.get(filters.and("caller", visitor.caller().id()).on("/trails"), RunPage.class)
                .map(page -> new RunPage(ownAmong(visitor, page.runs()), page.next()));
    }

    /** A field of the trail's first entry, which opened the run. */
    public static @Nullable String opening(RunTrail trail, String field) {
        return trail.entries().isEmpty()
                ? null
                : trail.entries().get(0).path(field).textValue();
    }

    /** The trail of a run that has ended. The sink is a moment behind the answer, so this waits for the outcome. */
    Uni<Optional<RunTrail>> settled(String runId, Duration patience) {
        return Uni.createFrom().deferred(() -> {
            Instant deadline = Instant.now().plus(patience);
            return sink.trail(runId)
                    .repeat()
                    .withDelay(BETWEEN_LOOKS)
                    .whilst(trail -> trail.filter(Trails::hasOutcome).isEmpty()
                            && Instant.now().isBefore(deadline))
                    .collect()
                    .last();
        });
    }

    private List<RunSummary> ownAmong(Visitor visitor, List<RunSummary> found) {
        return found.stream()
                .filter(run -> visitor.owns(run.caller()))
                .map(run -> redaction(visitor, run.contract()).of(run))
                .toList();
    }

    private Redaction redaction(Visitor visitor, @Nullable String contract) {
        return new Redaction(Optional.ofNullable(contract)
                .flatMap(contracts::find)
                .flatMap(found -> Access.of(found, visitor.caller()))
                .orElse(null));
    }

    private static boolean hasOutcome(RunTrail trail) {
        return trail.entries().stream()
                .anyMatch(entry -> entry.path("type").asText().equals("outcome"));
    }
}
