package dev.candor.cli.eval;

import static java.util.Objects.requireNonNullElse;

import dev.candor.cli.introspect.Introspection;
import dev.candor.cli.source.Sources;
import dev.candor.contract.load.ContractLoader;
import dev.candor.metrics.ContractChecks;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Contracts and the sources behind them.
 *
 * @param path the contracts' file or folder
 * @param variables a {@code CANDOR_SOURCE_<NAME>_URL} for each contract whose source is known
 */
record Databases(@Nullable Path path, Map<String, String> variables) {
    static Databases served(Map<String, String> variables) {
        String contracts = variables.getOrDefault("CANDOR_CONTRACTS", "");
        return new Databases(contracts.isEmpty() ? null : Path.of(contracts), variables);
    }

    /** Those that a suite brings. Contracts that must be introspected are written into {@code folder}. */
    static Databases brought(Suite.Data data, @Nullable String source, Map<String, String> environment, Path folder)
            throws IOException {
        Map<String, SourceAddress> sources = new LinkedHashMap<>();
        if (source != null) {
            SourceAddress address = Sources.parse(source);
            sources.put(requireNonNullElse(data.contract(), loneName(data).orElse(address.name())), address);
        }
        data.sources().forEach((name, url) -> sources.computeIfAbsent(name, unused -> Sources.parse(url)));
        Map<String, String> variables = new HashMap<>(environment);
        sources.forEach((name, address) -> variables.putAll(address.environment(name)));

        var databases =
                new Databases(requireNonNullElse(data.contracts(), folder).toAbsolutePath(), variables);
        if (data.contracts() == null) {
            var marks = new ContractMarks(data);
            int number = 0;
            for (String name : sources.keySet()) {
                SourceAddress address = databases.addressOf(name).orElseThrow();
                String contract = Introspection.contract(address, name);
                Files.writeString(folder.resolve(++number + ".yaml"), marks.addTo(contract));
            }
            marks.checkAllWereFound();
        }
        return databases;
    }

    /** By the name of their contract. They connect on first use. */
    Map<String, Source> open() {
        Map<String, Source> sources = new TreeMap<>();
        if (path != null) {
            ContractChecks.loadAll(path)
                    .forEach((name, contract) ->
                            addressOf(name).ifPresent(address -> sources.put(name, new Source(contract, address))));
        }
        return sources;
    }

    private Optional<SourceAddress> addressOf(String contract) {
        return new Sources(variables).of(contract);
    }

    private static Optional<String> loneName(Suite.Data data) {
        Set<String> names = data.contracts() == null
                ? data.sources().keySet()
                : ContractLoader.loadAll(data.contracts()).keySet();
        return names.size() == 1 ? names.stream().findFirst() : Optional.empty();
    }
}
