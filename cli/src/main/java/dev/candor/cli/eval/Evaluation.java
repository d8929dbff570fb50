package dev.candor.cli.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a suite's questions to a contestant, several at a time, and scores the responses. */
record Evaluation(
        Suite suite, Grader grader, @Nullable Judge judge, int runs, int concurrency, Consumer<String> progress) {

    Scorecard score(Contestant contestant) throws InterruptedException {
        ExecutorService askers = Executors.newFixedThreadPool(concurrency);
        try {
            var finished = new ExecutorCompletionService<Attempt>(askers);
            List<Future<Attempt>> inOrder = IntStream.rangeClosed(1, runs)
                    .boxed()
                    .flatMap(run ->
                            suite.cases().stream().map(asked -> finished.submit(() -> attempt(contestant, run, asked))))
                    .toList();
            for (int done = 1; done <= inOrder.size(); done++) {
                Attempt attempt = resultOf(finished.take());
                progress.accept("[%s %d/%d] %s: %s"
                        .formatted(
                                contestant.name(), done, inOrder.size(), attempt.outcome().label, attempt.question()));
            }
            List<Attempt> attempts = new ArrayList<>();
            for (Future<Attempt> each : inOrder) {
                attempts.add(resultOf(each));
            }
            return Scorecard.of(contestant.name(), attempts);
        } finally {
            askers.shutdownNow();
        }
    }

    private Attempt attempt(Contestant contestant, int run, Case asked) throws InterruptedException {
        Response response = contestant.respond(asked);
        Boolean faithful =
                judge == null ? null : judge.faithful(asked, response, progress).orElse(null);
        return Attempt.of(run, asked, response, grader.grade(asked, response), faithful);
    }

    private static Attempt resultOf(Future<Attempt> attempt) throws InterruptedException {
        try {
            return attempt.get();
        } catch (ExecutionException e) {
            throw TimeLimit.unchecked(e);
        }
    }
}
