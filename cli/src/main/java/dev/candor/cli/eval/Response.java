package dev.candor.cli.eval;

import dev.candor.message.Answer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a contestant made of a question.
 *
 * @param reason why it refused or failed, as an answer codes it
 * @param text the answer's sentence, or the message of a refusal or a failure
 */
record Response(
        Answer.Status status,
        @Nullable String reason,
        @Nullable String text,
        @Nullable String sql,
        Result result,
        Cost cost,
        @Nullable String runId) {

    record Result(int width, List<List<@Nullable Object>> rows, boolean truncated) {
        static final Result NONE = new Result(0, List.of(), false);

        static Result of(Answer answer) {
            return new Result(answer.columns().size(), answer.rows(), answer.truncated());
        }
    }

    /** Tokens are those that the providers counted, and absent if any call's are unknown. */
    record Cost(
            long latencyMs,
            @Nullable Integer inputTokens,
            @Nullable Integer outputTokens,
            List<String> models) {}
}
