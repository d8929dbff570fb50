package dev.candor.trail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs, newest first.
 *
 * @param next the cursor of the following page; absent on the last
 */
public record RunPage(List<RunSummary> runs, @Nullable String next) {}
