package dev.candor.gateway.trails;

import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.runs.RunState;
import dev.candor.gateway.runs.Runs;
import dev.candor.trail.RunTrail;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** A run's steps as the sink learns of them, and then its answer. While the sink is down there is only the answer. */
@Singleton
public final class Progress {
    private static final Duration SINK_PATIENCE = Duration.ofSeconds(1);

    public sealed interface Update {}

    /** An entry of the trail, without its content. */
    public record Step(int seq, String type, String stage, String at) implements Update {}

    public record End(RunState.Ended ended) implements Update {}

    private final Runs runs;
    private final Trails trails;

    Progress(Runs runs, Trails trails) {
        this.runs = runs;
        this.trails = trails;
    }

    /** Fails before there is a stream if the run is not the visitor's. */
    public Uni<Multi<Update>> watch(Visitor visitor, String runId) {
        Uni<RunState> look = runs.find(visitor, runId, Duration.ZERO);
        return look.map(first -> {
            Multi<RunState> states = first instanceof RunState.Ended
                    ? Multi.createFrom().item(first)
                    : Multi.createBy()
                            .concatenating()
                            .streams(
                                    Multi.createFrom().item(first),
                                    look.repeat().whilst(RunState.Running.class::isInstance));
            return states.onItem()
                    .transformToMultiAndConcatenate(state -> updates(runId, state))
                    .select()
                    .distinct();
        });
    }

    private Multi<Update> updates(String runId, RunState state) {
        Stream<Update> end = state instanceof RunState.Ended ended ? Stream.of(new End(ended)) : Stream.empty();
        return trails.settled(runId, state instanceof RunState.Ended ? SINK_PATIENCE : Duration.ZERO)
                .ifNoItem()
                .after(SINK_PATIENCE.multipliedBy(2))
                .fail()
                .onFailure()
                .recoverWithItem(Optional.empty())
                .onItem()
                .transformToMulti(trail ->
                        Multi.createFrom().items(Stream.concat(trail.stream().flatMap(Progress::steps), end)));
    }

    private static Stream<Update> steps(RunTrail trail) {
        return trail.entries().stream()
                .map(entry -> new Step(
                        entry.path("seq").asInt(),
                        entry.path("type").asText(),
                        entry.path("stage").asText(),
                        entry.path("at").asText()));
    }
}
