package dev.candor.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a query found, worded for its asker. */
public record Finding(
        @Nullable String sentence,
        List<ResultColumn> columns,
        List<List<@Nullable Object>> rows,
        boolean truncated,
        @Nullable Sql sql,
        List<String> citations,
        List<String> assumptions,
        List<String> warnings) {

    static final Finding NONE = new Finding(null, List.of(), List.of(), false, null, List.of(), List.of(), List.of());
}
