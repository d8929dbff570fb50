package dev.candor.critic;

import dev.candor.message.Draft;
import dev.candor.message.Topic;
import dev.candor.message.Verdict;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.bus.Lane;
import dev.candor.stage.loop.Stage;
import dev.candor.stage.review.Review;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;

/** Approves or rejects a run's drafts. It holds nothing: the same contract, caller and SQL get the same verdict. */
@Singleton
final class Critic {

    void start(@Observes StartupEvent startup, Stage stage) {
        stage.serve(Topic.DRAFTS, Lane.COMPUTING, Critic::review);
    }

    static Step review(Turn turn) {
        List<Draft> drafts =
                turn.run().drafts().stream().map(draft -> judge(turn, draft)).toList();
        if (drafts.stream().anyMatch(Draft::rejected)) {
            return Review.sendBack(turn, drafts);
        }
        return new Step.Forward(Topic.APPROVALS, turn.run());
    }

    /** Keeps what the author already found wrong, so that one repair can put everything right. */
    private static Draft judge(Turn turn, Draft draft) {
        Verdict verdict = Review.judge(turn, draft.sql()).verdict();
        Draft judged = draft.withViolations(Stream.concat(verdict.violations().stream(), draft.violations().stream())
                .toList());
        Review.record(turn, judged, verdict.citations());
        return judged;
    }
}
