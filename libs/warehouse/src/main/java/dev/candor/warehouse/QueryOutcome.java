package dev.candor.warehouse;

import dev.candor.message.ResultColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a query ended. No message holds a value from the data, a URL or a password. */
public sealed interface QueryOutcome {
    /**
     * The result.
     *
     * @param rows cells are Long, BigDecimal, Boolean, String or null
     * @param truncated whether the cap on rows or on bytes left some out
     */
    record Rows(List<ResultColumn> columns, List<List<@Nullable Object>> rows, boolean truncated)
            implements QueryOutcome {}

    /** A limit on time, memory or size stopped the query. */
    record TooExpensive(String message) implements QueryOutcome {}

    /**
     * The database rejected the SQL.
     *
     * @param drift whether a table or column is missing
     */
    record Invalid(String message, boolean drift) implements QueryOutcome {}

    /** The source cannot be read now. The message gives the cause and the next step. */
    record Unavailable(String message) implements QueryOutcome {}
}
