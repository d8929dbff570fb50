package dev.candor.trail;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What people asked for that a contract lacks, the most asked first. */
public record Gaps(List<Gap> gaps) {

    /** The example is the latest run that missed the term. */
    public record Gap(
            String term,
            String contract,
            long count,
            Instant lastAsked,
            String exampleRunId,
            @Nullable String exampleQuestion) {}
}
