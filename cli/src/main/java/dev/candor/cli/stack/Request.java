package dev.candor.cli.stack;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a command line asks of the stack.
 *
 * @param sources each {@code URL} or {@code NAME=URL}
 */
record Request(
        @Nullable Path contracts,
        List<String> sources,
        boolean demo,
        @Nullable Integer port) {
    static final Request AS_BEFORE = new Request(null, List.of(), false, null);

    boolean namesData() {
        return contracts != null || !sources.isEmpty();
    }
}
