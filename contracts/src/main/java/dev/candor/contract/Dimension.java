package dev.candor.contract;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A way to cut metrics.
 *
 * @param valueSynonyms other words for a stored value, by that value
 * @param via referring columns that the path to {@code column} must pass through
 */
public record Dimension(
        String name,
        ColumnRef column,
        @Nullable String label,
        @Nullable String meaning,
        List<String> synonyms,
        Map<String, List<String>> valueSynonyms,
        List<ColumnRef> via) {}
