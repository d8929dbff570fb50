package dev.candor.message;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fact in a run's trail. None holds result rows, a sentence made from them, or a credential. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Event.RunOpened.class, name = "run_opened"),
    @JsonSubTypes.Type(value = Event.Context.class, name = "context"),
    @JsonSubTypes.Type(value = Event.ModelTurn.class, name = "model_turn"),
    @JsonSubTypes.Type(value = Event.Planned.class, name = "plan"),
    @JsonSubTypes.Type(value = Event.Drafted.class, name = "draft"),
    @JsonSubTypes.Type(value = Event.Judged.class, name = "verdict"),
    @JsonSubTypes.Type(value = Event.Dispatch.class, name = "dispatch"),
    @JsonSubTypes.Type(value = Event.Return.class, name = "return")
})
public sealed interface Event {

    /**
     * Always the first.
     *
     * @param declared false when neither the question nor the deployment declared anything
     * @param follows the run that this one is a follow-up to
     */
    record RunOpened(
            String caller,
            @Nullable String role,
            @Nullable String agentId,
            @Nullable String contract,
            @Nullable String contractVersion,
            @Nullable String question,
            @Nullable MetricQuery metricQuery,
            @Nullable String sql,
            @Nullable LocalDate asOf,
            boolean declared,
            @Nullable Declaration declaration,
            @Nullable String follows)
            implements Event {}

    /** What a model was shown. The size is an estimate, and is never added to measured tokens. */
    record Context(List<String> tables, List<String> metrics, int estimatedTokens) implements Event {}

    /**
     * One reply of a model.
     *
     * @param purpose {@code plan} or {@code draft}
     * @param inputTokens as the provider measured them; absent when it gave none
     * @param issued the plan or draft in the reply; absent when the reply held none
     */
    record ModelTurn(
            String purpose,
            String provider,
            String model,
            long latencyMs,
            @Nullable Integer inputTokens,
            @Nullable Integer outputTokens,
            @Nullable JsonNode issued)
            implements Event {}

    /** The chosen basis, decided by the {@code caller}, the {@code rules} or a {@code model}. */
    record Planned(Basis basis, String decidedBy, @Nullable MetricQuery metricQuery, List<String> tables)
            implements Event {}

    /** Drafts count from 1, and {@code repair} is 0 for a draft's first form. */
    record Drafted(int draft, int repair, String sql, List<Object> params) implements Event {}

    record Judged(int draft, int repair, boolean approved, List<String> citations, List<Violation> violations)
            implements Event {}

    /**
     * A query that is about to run.
     *
     * @param purpose {@code answer}, {@code lookup} or {@code profile}
     * @param classifications those that the contract declares for the tables, and {@code unclassified} for the rest
     * @param revealed the sensitive columns that the caller's role let it read
     */
    record Dispatch(
            String toolUseId,
            String operation,
            String purpose,
            String targetSystem,
            String contractVersion,
            List<String> classifications,
            String sql,
            List<Object> params,
            List<String> citations,
            List<String> revealed)
            implements Event {}

    /** A query that returned normally. The digest of its rows is keyed, so that no value can be guessed from it. */
    record Return(String toolUseId, long rowCount, boolean truncated, String digest, long latencyMs) implements Event {}
}
