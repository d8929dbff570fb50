package dev.candor.cli.stack;

import dev.candor.stack.Settings;
import dev.candor.warehouse.SourceAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the stack was last told to serve, kept so that later commands need no options.
 *
 * @param contracts a file or a folder; absent for the demo
 * @param sources by the name of their contract
 * @param variables the user's, at that time
 */
record Setup(@Nullable String contracts, Map<String, SourceAddress> sources, Map<String, String> variables) {
    static final String FILE = "setup.json";
    static final Setup DEMO = new Setup(null, Map.of(), Map.of());

    Settings settings(@Nullable Integer port) {
        Map<String, String> all = new HashMap<>(variables);
        sources.forEach((contract, address) -> {
            String prefix = SourceAddress.variablePrefix(contract);
            Stream.of("URL", "USER", "PASSWORD").forEach(key -> all.remove(prefix + key));
            all.putAll(address.environment(contract));
        });
        return new Settings(contracts == null ? null : Path.of(contracts), all, port);
    }

    /** Those of the user's present variables that are new or have another value. */
    Map<String, String> changesIn(Map<String, String> present) {
        Map<String, String> changed = new HashMap<>(present);
        changed.entrySet().removeAll(variables.entrySet());
        return changed;
    }
}
