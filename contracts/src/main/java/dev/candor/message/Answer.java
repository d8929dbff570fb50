package dev.candor.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a run ended. */
public record Answer(
        String runId,
        @Nullable String correlationId,
        Status status,
        @Nullable String contract,
        @Nullable String contractVersion,
        @Nullable String question,
        @Nullable Basis basis,
        @Nullable MetricQuery metricQuery,
        @Nullable String answer,
        List<ResultColumn> columns,
        List<List<@Nullable Object>> rows,
        boolean truncated,
        @Nullable String sql,
        List<Object> params,
        List<String> citations,
        List<String> assumptions,
        List<String> warnings,
        @Nullable Refusal refusal,
        @Nullable Failure failure) {

    public enum Status {
        ANSWERED,
        REFUSED,
        FAILED
    }
}
