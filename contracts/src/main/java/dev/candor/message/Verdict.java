package dev.candor.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The critic's decision on one query. */
public record Verdict(
        boolean approved,
        @Nullable String sql,
        List<String> citations,
        List<String> tables,
        List<Violation> violations) {

    public static Verdict rejected(List<Violation> violations) {
        return new Verdict(false, null, List.of(), List.of(), violations);
    }
}
