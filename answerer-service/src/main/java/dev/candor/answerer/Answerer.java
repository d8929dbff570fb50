package dev.candor.answerer;

import dev.candor.answerer.profile.ProfileKeeper;
import dev.candor.answerer.source.Source;
import dev.candor.answerer.source.Sources;
import dev.candor.message.Basis;
import dev.candor.message.Topic;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.bus.Lane;
import dev.candor.stage.loop.Stage;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Gives each approved run its source's attention, and moves those of a busy source out of the others' way. */
@Singleton
final class Answerer {
    /** Each run here has a thread, and more of them would take the service past 350 MB under a backlog. */
    private static final Lane SEVERAL_SOURCES = Lane.waiting(4 * Source.RUNS_AT_ONCE);

    private final Sources sources;
    private final ProfileKeeper profiles;

    Answerer(Sources sources, ProfileKeeper profiles) {
        this.sources = sources;
        this.profiles = profiles;
    }

    void start(@Observes StartupEvent startup, Stage stage) {
        stage.serve(Topic.APPROVALS, SEVERAL_SOURCES, this::answerIfFree);
        stage.serve(Topic.SLOW_APPROVALS, SEVERAL_SOURCES, this::answerWhenFree);
    }

    private Step answerIfFree(Turn turn) {
        return sources.of(turn.contract())
                .ifFree(() -> answer(turn))
                .orElseGet(() -> new Step.Forward(Topic.SLOW_APPROVALS, turn.run()));
    }

    private Step answerWhenFree(Turn turn) {
        return sources.of(turn.contract()).whenFree(turn.deadline(), () -> answer(turn));
    }

    private Step answer(Turn turn) {
        var trial = new Trial(turn, sources.reader(turn.access(), turn.trail(), turn.deadline()), profiles);
        return turn.run().chosenPlan().basis() == Basis.GENERATED_SQL
                ? new GeneratedAnswer(turn, trial).give()
                : new PlannedAnswer(turn, trial).give();
    }
}
