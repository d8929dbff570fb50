package dev.candor.contract;

import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * SQL that the contract's owner wrote for a question.
 *
 * @param questions its phrasings, with {@code {name}} for each parameter
 * @param sql has {@code :name} for each parameter
 * @param waive meaning checks that the owner has switched off for this query
 */
public record VerifiedQuery(
        List<String> questions,
        @Nullable String owner,
        Map<String, ColumnType> params,
        String sql,
        Set<ViolationCode> waive) {}
