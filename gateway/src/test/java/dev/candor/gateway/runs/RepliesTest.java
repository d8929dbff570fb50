package dev.candor.gateway.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.message.Failure;
import io.smallrye.mutiny.helpers.test.UniAssertSubscriber;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepliesTest {
    private final Replies replies = new Replies(10_000);

    @Test
    void everyWaiterGetsTheAnswer() {
        var first = replies.await("a").subscribe().withSubscriber(UniAssertSubscriber.create());
        var second = replies.await("a").subscribe().withSubscriber(UniAssertSubscriber.create());
        replies.add(answer("b", "another's"));
        first.assertNotTerminated();

        replies.add(answer("a", "done"));

        assertThat(first.getItem().answer()).isEqualTo(answer("a", "done"));
        assertThat(second.getItem().answer()).isEqualTo(answer("a", "done"));
        assertThat(replies.runsAwaited()).isZero();
    }

    @Test
    void aRunThatEndsTwiceKeepsItsFirstAnswer() {
        replies.add(answer("a", "first"));
        replies.add(answer("a", "second"));

        assertThat(replies.await("a").await().indefinitely().answer()).isEqualTo(answer("a", "first"));
    }

    @Test
    void theOldestAnswersGoWhenTheBytesRunOut() {
        Stream.of("a", "b", "c").forEach(runId -> replies.add(answer(runId, "x".repeat(4000))));

        assertThat(Stream.of("a", "b", "c").filter(runId -> replies.find(runId).isPresent()))
                .containsExactly("b", "c");
    }

    @Test
    void anAnswerTooLargeToKeepStillReachesItsWaiter() {
        var waiter = replies.await("a").subscribe().withSubscriber(UniAssertSubscriber.create());

        replies.add(answer("a", "x".repeat(20_000)));

        waiter.assertCompleted();
        assertThat(replies.find("a")).isEmpty();
    }

    @Test
    void aWaiterThatGivesUpLeavesNothingBehind() {
        var waiter = replies.await("a").subscribe().withSubscriber(UniAssertSubscriber.create());
        assertThat(replies.runsAwaited()).isOne();

        waiter.cancel();

        assertThat(replies.runsAwaited()).isZero();
    }

    private static Answer answer(String runId, String message) {
        return Answer.failedToOpen(runId, null, new Failure(Failure.Reason.INTERNAL, message));
    }
}
