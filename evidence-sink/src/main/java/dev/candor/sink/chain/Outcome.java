package dev.candor.sink.chain;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Answer;
import dev.candor.message.Basis;
import dev.candor.message.Failure;
import dev.candor.message.Json;
import dev.candor.message.Refusal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended, without its rows or its sentence.
 *
 * @param answerRecord the topic, partition and offset of the answer
 */
public record Outcome(
        Answer.Status status,
        @Nullable Basis basis,
        @Nullable String reason,
        @Nullable String message,
        @Nullable String contractVersion,
        List<String> missing,
        List<String> citations,
        int rowCount,
        boolean truncated,
        String digest,
        String answerRecord) {

    public static final String TYPE = "outcome";

    public static Outcome of(Answer answer, String digest, String answerRecord) {
        Refusal refusal = answer.refusal();
        Failure failure = answer.failure();
        String failureMessage = failure == null ? null : failure.message();
        return new Outcome(
                answer.status(),
                answer.basis(),
                answer.reasonCode().orElse(null),
                refusal == null ? failureMessage : refusal.message(),
                answer.contractVersion(),
                refusal == null ? List.of() : refusal.missing(),
                answer.citations(),
                answer.rows().size(),
                answer.truncated(),
                digest,
                answerRecord);
    }

    /** Every outcome of a run has one id, so the first is stored and any other counts as its duplicate. */
    public static String idOf(String runId) {
        return TYPE + "-" + runId;
    }

    public Fact asFact(String runId, Instant at) {
        ObjectNode event = Json.MAPPER.valueToTree(this);
        return new Fact(runId, idOf(runId), at, "evidence-sink", event.put("type", TYPE));
    }
}
