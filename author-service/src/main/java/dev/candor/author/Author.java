package dev.candor.author;

import dev.candor.message.Draft;
import dev.candor.message.Event;
import dev.candor.message.Topic;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.bus.Lane;
import dev.candor.stage.loop.Stage;
import dev.candor.stage.review.PlannedSql;
import dev.candor.stage.review.Review;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;

/** Writes a run's drafts: from the contract where the plan needs no model, else through {@link ModelAuthor}. */
@Singleton
final class Author {

    void start(@Observes StartupEvent startup, Stage stage, ModelAuthor modelAuthor) {
        stage.serve(Topic.PLANS, Lane.COMPUTING, Author::derive);
        stage.serve(Topic.MODEL_PLANS, Lane.ASKING_A_MODEL, modelAuthor::write);
        stage.serve(Topic.REJECTIONS, Lane.ASKING_A_MODEL, modelAuthor::repair);
    }

    static Step derive(Turn turn) {
        PlannedSql planned = PlannedSql.of(turn);
        if (planned instanceof PlannedSql.Unfit unfit) {
            return Review.refuse(turn, unfit.violations());
        }
        Draft draft = Draft.of(((PlannedSql.Derived) planned).sql());
        record(turn, draft);
        return new Step.Forward(Topic.DRAFTS, turn.run().withDrafts(List.of(draft)));
    }

    static void record(Turn turn, Draft draft) {
        turn.trail()
                .record(new Event.Drafted(
                        draft.number(),
                        draft.repairs(),
                        draft.sql().text(),
                        draft.sql().params()));
    }
}
