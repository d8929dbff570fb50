package dev.candor.answerer;

import static java.util.Objects.requireNonNull;

import dev.candor.message.Draft;
import dev.candor.message.Refusal;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.review.Review;
import dev.candor.text.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Answers a run from a model's drafts, if their results agree. */
record GeneratedAnswer(Turn turn, Trial trial) {
    private static final String ONE_DRAFT =
            "This answer rests on one generated query: the contract asks for no second draft to check it.";
    private static final String TIE_AT_THE_CUT = "Other rows tie with those at the limit, and were left out.";
    private static final String TIE_UNCHECKED =
            "The rows past the limit could not be read, so some of them may tie with those at the limit.";
    private static final String TOO_MANY_ROWS =
            "The result is too large to compare between drafts (100,000 rows or 16 MB). Ask a narrower question.";
    private static final int MOST_COMPARED_ROWS = 100_000;
    private static final int MOST_COMPARED_BYTES = 16 * 1024 * 1024;
    private static final int SMALL_RESULT_ROWS = 5_000;

    /** Two large results fill much of the heap, so one run at a time may hold them. */
    private static final Semaphore LARGE_RESULTS = new Semaphore(1, true);

    Step give() {
        List<Draft> drafts = turn.run().drafts();
        if (drafts.size() < turn.contract().drafts()) {
            return turn.refuse(
                    Refusal.of(Refusal.Reason.UNVERIFIED, "The contract asks for two drafts, and this run has one."));
        }
        int maxRows = Math.max(SMALL_RESULT_ROWS, turn.contract().limits().maxRows());
        List<Trial.Result> results = drafts.stream()
                .map(draft -> trial.run(draft, query -> ValueCheck.textFilters(query, value -> true), maxRows))
                .toList();
        return ifAllFound(results, found -> needsWholeResults(found) ? compareWhole(found) : compare(found));
    }

    private Step ifAllFound(List<Trial.Result> results, Function<List<Trial.Found>, Step> next) {
        List<Trial.Found> found = new ArrayList<>();
        List<Draft> drafts = new ArrayList<>();
        for (Trial.Result result : results) {
            if (result instanceof Trial.TooExpensive tooExpensive) {
                return turn.refuse(tooExpensive.refusal());
            } else if (result instanceof Trial.SentBack sentBack) {
                drafts.add(sentBack.draft());
            } else if (result instanceof Trial.Found one) {
                drafts.add(one.draft());
                found.add(one);
            }
        }
        return found.size() == results.size() ? next.apply(found) : Review.sendBack(turn, drafts);
    }

    private Step compareWhole(List<Trial.Found> beginnings) {
        LARGE_RESULTS.acquireUninterruptibly();
        try {
            List<Trial.Result> whole = beginnings.stream()
                    .map(found -> trial.read(found.draft(), found.query(), MOST_COMPARED_ROWS, MOST_COMPARED_BYTES))
                    .toList();
            return ifAllFound(
                    whole,
                    found -> needsWholeResults(found)
                            ? turn.refuse(Refusal.of(Refusal.Reason.TOO_EXPENSIVE, TOO_MANY_ROWS))
                            : compare(found));
        } finally {
            LARGE_RESULTS.release();
        }
    }

    private Step compare(List<Trial.Found> found) {
        String question = requireNonNull(turn.run().question().question());
        var comparison = new Comparison(trial.reader(), question);
        Trial.Found narrower = Collections.min(
                found, Comparator.comparingInt(Trial.Found::height).thenComparingInt(Trial.Found::width));
        if (!oneQuery(found) && !comparison.agree(found.get(0), found.get(1))) {
            return turn.refuse(Refusal.of(
                    Refusal.Reason.UNVERIFIED,
                    "Two independent queries for this question gave different results, so neither is shown."
                            + " The run's trail has both. A more exact question may settle it."));
        }
        List<String> warnings = new ArrayList<>();
        if (found.size() == 1) {
            warnings.add(ONE_DRAFT);
        }
        switch (comparison.tieAtTheLimit(narrower)) {
            case CUT -> warnings.add(TIE_AT_THE_CUT);
            case UNKNOWN -> warnings.add(TIE_UNCHECKED);
            case NONE -> {}
        }
        var shown = Shown.of(turn, narrower);
        Draft draft = narrower.draft();
        String given = question + " " + draft.sql().text() + " " + draft.sql().params();
        List<String> assumptions = draft.assumptions().stream()
                .filter(assumption -> Figures.allFrom(given, assumption))
                .toList();
        String sentence = Sentences.filled(draft.sentence(), question, shown).orElseGet(() -> Sentences.summary(shown));
        return turn.answer(shown.finding(sentence, assumptions, warnings));
    }

    private static boolean needsWholeResults(List<Trial.Found> found) {
        return !oneQuery(found) && found.stream().anyMatch(one -> one.result().truncated());
    }

    /** Drafts that print the same are one query, whose result needs no comparing. */
    private static boolean oneQuery(List<Trial.Found> found) {
        return found.stream().map(one -> one.query().printed()).distinct().count() == 1;
    }
}
