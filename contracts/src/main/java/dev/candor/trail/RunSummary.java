package dev.candor.trail;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a search.
 *
 * @param status absent until the run ends
 * @param columns those that its queries read
 */
public record RunSummary(
        String runId,
        Instant openedAt,
        String caller,
        @Nullable String agentId,
        @Nullable String contract,
        @Nullable String question,
        @Nullable String status,
        @Nullable String basis,
        @Nullable String reason,
        List<String> columns,
        List<Flag.Kind> flags) {}
