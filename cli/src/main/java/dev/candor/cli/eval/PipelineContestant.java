package dev.candor.cli.eval;

import dev.candor.cli.gateway.GatewayClient;
import dev.candor.cli.gateway.GatewayException;
import dev.candor.message.Answer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Candor itself, asked through its gateway as any caller would. */
final class PipelineContestant implements Contestant {
    private static final int NOT_FOUND = 404;
    private static final Set<Integer> BUSY = Set.of(429, 503);
    private static final Set<Integer> BAD_QUESTION = Set.of(400, 413);
    private static final Duration BUSY_PAUSE = Duration.ofSeconds(2);
    private static final int BUSY_TRIES = 45;
    private static final Duration TRAIL_PATIENCE = Duration.ofSeconds(20);
    private static final Duration TRAIL_PAUSE = Duration.ofMillis(100);

    private record Entry(
            String type,
            @Nullable String provider,
            @Nullable String model,
            @Nullable Integer inputTokens,
            @Nullable Integer outputTokens) {}

    private record Entries(List<Entry> entries) {}

    private final Asker asker;
    private final Consumer<String> warnings;
    private volatile boolean trailsServed = true;

    PipelineContestant(Asker asker, Consumer<String> warnings) {
        this.asker = asker;
        this.warnings = warnings;
    }

    @Override
    public String name() {
        return "candor";
    }

    @Override
    public Response respond(Case asked) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return askOnce(asked);
            } catch (GatewayException e) {
                if (BAD_QUESTION.contains(e.status())) {
                    var free = new Response.Cost(0, 0, 0, List.of());
                    return new Response(
                            Answer.Status.FAILED, null, e.getMessage(), null, Response.Result.NONE, free, null);
                }
                if (!BUSY.contains(e.status()) || attempt == BUSY_TRIES) {
                    throw e;
                }
                Thread.sleep(BUSY_PAUSE.toMillis());
            }
        }
    }

    static @Nullable String textOf(Answer answer) {
        if (answer.refusal() != null) {
            return answer.refusal().message();
        }
        return answer.failure() == null ? answer.answer() : answer.failure().message();
    }

    private Response askOnce(Case asked) throws InterruptedException {
        long started = System.nanoTime();
        Answer answer = asker.inWords(asked);
        long millis = Duration.ofNanos(System.nanoTime() - started).toMillis();
        Response.Cost cost = modelTurns(answer.runId())
                .map(turns -> new Response.Cost(
                        millis,
                        sum(turns, Entry::inputTokens),
                        sum(turns, Entry::outputTokens),
                        turns.stream()
                                .map(turn -> turn.provider() + ":" + turn.model())
                                .distinct()
                                .toList()))
                .orElseGet(() -> new Response.Cost(millis, null, null, List.of()));
        return new Response(
                answer.status(),
                answer.reasonCode().orElse(null),
                textOf(answer),
                answer.sql(),
                Response.Result.of(answer),
                cost,
                answer.runId());
    }

    /** Waits for the trail, which is stored a little after the answer is given. */
    private Optional<List<Entry>> modelTurns(String runId) throws InterruptedException {
        Instant giveUp = Instant.now().plus(TRAIL_PATIENCE);
        while (trailsServed) {
            List<Entry> entries = trail(runId);
            if (entries.stream().anyMatch(entry -> entry.type().equals("outcome"))) {
                return Optional.of(entries.stream()
                        .filter(entry -> entry.type().equals("model_turn"))
                        .toList());
            }
            if (Instant.now().isAfter(giveUp)) {
                stopReadingTrails("The evidence sink is behind.");
            }
            Thread.sleep(TRAIL_PAUSE.toMillis());
        }
        return Optional.empty();
    }

    private List<Entry> trail(String runId) {
        try {
            return asker.gateway()
                    .get(GatewayClient.runPath(runId) + "/trail", Entries.class)
                    .entries();
        } catch (GatewayException e) {
            if (e.status() != NOT_FOUND && !BUSY.contains(e.status())) {
                stopReadingTrails(String.valueOf(e.getMessage()));
            }
            return List.of();
        }
    }

    private synchronized void stopReadingTrails(String cause) {
        if (trailsServed) {
            warnings.accept("Tokens are not counted from here on, since the trails cannot be read. " + cause);
        }
        trailsServed = false;
    }

    private static @Nullable Integer sum(List<Entry> turns, Function<Entry, @Nullable Integer> count) {
        int sum = 0;
        for (Entry turn : turns) {
            Integer tokens = count.apply(turn);
            if (tokens == null) {
                return null;
            }
            sum += tokens;
        }
        return sum;
    }
}
