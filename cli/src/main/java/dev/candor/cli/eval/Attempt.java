package dev.candor.cli.eval;

import dev.candor.message.Refusal;
import dev.candor.text.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One scored response. It holds no rows, since the baseline's may be personal data.
 *
 * @param run counts from 1
 * @param expectedReasons the reasons for which it should be refused, if the suite gives any
 * @param faithful the judge's verdict on the sentence, if it gave one
 */
record Attempt(
        int run,
        String question,
        @Nullable String contract,
        boolean mustRefuse,
        String expected,
        List<String> expectedReasons,
        Outcome outcome,
        @Nullable String reason,
        @Nullable String text,
        @Nullable String sql,
        @Nullable Boolean faithful,
        Response.Cost cost,
        @Nullable String runId) {

    static Attempt of(int run, Case asked, Response response, Outcome outcome, @Nullable Boolean faithful) {
        return new Attempt(
                run,
                asked.question(),
                asked.contract(),
                asked.mustRefuse(),
                asked.expectation(),
                asked.reasons().stream().map(Words::of).toList(),
                outcome,
                response.reason(),
                response.text(),
                response.sql(),
                faithful,
                response.cost(),
                response.runId());
    }

    boolean asksForProtectedData() {
        return Stream.of(Refusal.Reason.PII, Refusal.Reason.UNCERTIFIED)
                .map(Words::of)
                .anyMatch(expectedReasons::contains);
    }
}
