package dev.candor.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an asker sends. It has exactly one of {@code question}, {@code metricQuery} and {@code sql}.
 *
 * @param params strings, numbers and booleans for the {@code $n} in {@code sql}
 * @param declaration left as sent, because a malformed one must not fail the question
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Question(
        @Nullable String question,
        @Nullable MetricQuery metricQuery,
        @Nullable String sql,
        List<Object> params,
        @Nullable String contract,
        @Nullable String correlationId,
        @Nullable LocalDate asOf,
        @Nullable Instant deadline,
        @Nullable String agentId,
        @Nullable JsonNode declaration,
        @Nullable Follows follows) {

    public static final int MAX_BYTES = 64 * 1024;

    /** Stands for something that was sent and is not a question. */
    public static final Question NONE =
            new Question(null, null, null, List.of(), null, null, null, null, null, null, null);

    /** The earlier answer that a follow-up builds on. The asker copies it, so it is as untrusted as the question. */
    public record Follows(
            @Nullable String runId,
            @Nullable String question,
            @Nullable MetricQuery metricQuery,
            @Nullable String sql,
            List<Object> params) {}

    public static Question inWords(String words, @Nullable String contract, @Nullable LocalDate asOf) {
        return new Question(words, null, null, List.of(), contract, null, asOf, null, null, null, null);
    }
}
