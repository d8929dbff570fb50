package dev.candor.message;

import dev.candor.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

    /** The failure of something that never became a run of any contract. */
    public static Answer failedToOpen(String runId, @Nullable String correlationId, Failure failure) {
        return new Answer(
                runId,
                correlationId,
                Status.FAILED,
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                List.of(),
                false,
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                failure);
    }

    public static Answer failed(Run run, @Nullable String contractVersion, Failure failure) {
        return ended(run, contractVersion, Status.FAILED, Finding.NONE, null, failure);
    }

    public static Answer refused(Run run, String contractVersion, Refusal refusal) {
        return ended(run, contractVersion, Status.REFUSED, Finding.NONE, refusal, null);
    }

    public static Answer answered(Run run, String contractVersion, Finding finding) {
        return ended(run, contractVersion, Status.ANSWERED, finding, null, null);
    }

    /** The reason of a refusal or a failure, as users write it. */
    public Optional<String> reasonCode() {
        if (refusal != null) {
            return Optional.of(Words.of(refusal.reason()));
        }
        return Optional.ofNullable(failure).map(known -> Words.of(known.reason()));
    }

    private static Answer ended(
            Run run,
            @Nullable String contractVersion,
            Status status,
            Finding finding,
            @Nullable Refusal refusal,
            @Nullable Failure failure) {
        Plan plan = run.plan();
        Sql sql = finding.sql();
        return new Answer(
                run.id(),
                run.question().correlationId(),
                status,
                run.contract(),
                contractVersion,
                run.question().question(),
                plan == null ? null : plan.basis(),
                plan == null ? run.question().metricQuery() : plan.metricQuery(),
                finding.sentence(),
                finding.columns(),
                finding.rows(),
                finding.truncated(),
                sql == null ? null : sql.text(),
                sql == null ? List.of() : sql.params(),
                finding.citations(),
                distinct(plan == null ? List.of() : plan.assumptions(), finding.assumptions()),
                distinct(run.warnings(), finding.warnings()),
                refusal,
                failure);
    }

    private static List<String> distinct(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
