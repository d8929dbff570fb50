package dev.candor.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One mistake in a query, worded so that its author can put it right.
 *
 * @param available the valid choices, where they are a closed list
 * @param subject the contract's table or column that the violation is about
 * @param at its place in the SQL
 */
public record Violation(
        ViolationCode code,
        String message,
        List<String> didYouMean,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> available,
        @Nullable String subject,
        @Nullable Position at) {

    /** Both count from 1. */
    public record Position(int line, int column) {}

    public static Violation of(ViolationCode code, String message) {
        return new Violation(code, message, List.of(), List.of(), null, null);
    }
}
