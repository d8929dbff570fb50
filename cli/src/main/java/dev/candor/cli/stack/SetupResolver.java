package dev.candor.cli.stack;

import dev.candor.cli.CommandException;
import dev.candor.cli.source.Sources;
import dev.candor.contract.Contract;
import dev.candor.stack.StateFolder;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.SourceException;
import dev.candor.warehouse.Warehouse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works out what to serve from the command line, the user's variables and the last setup, and checks it before any
 * process starts.
 */
record SetupResolver(Setup earlier, Map<String, String> variables, StateFolder state, Consumer<String> progress) {
    Setup resolve(Request request) throws IOException {
        Path path = contractsOf(request);
        if (path == null && request.sources().isEmpty()) {
            return new Setup(null, Map.of(), variables);
        }
        var files = new ContractFiles(path, state, progress);
        Map<String, SourceAddress> given = new Sources(variables)
                .given(request.sources(), files.contracts().keySet());
        for (Map.Entry<String, SourceAddress> source : given.entrySet()) {
            files.require(source.getKey(), source.getValue());
        }
        Path served = files.served();
        Map<String, SourceAddress> sources = new TreeMap<>(given);
        for (String name : files.contracts().keySet()) {
            sources.computeIfAbsent(name, this::known);
        }
        check(files.contracts(), sources, request.namesData());
        return new Setup(served.toString(), sources, variables);
    }

    private @Nullable Path contractsOf(Request request) {
        if (request.demo()) {
            return null;
        }
        String variable = "CANDOR_CONTRACTS";
        String implied = request.sources().isEmpty()
                ? earlier.changesIn(variables).getOrDefault(variable, earlier.contracts())
                : variables.get(variable);
        return Optional.ofNullable(request.contracts())
                .or(() -> Optional.ofNullable(implied).map(Path::of))
                .map(Path::toAbsolutePath)
                .orElse(null);
    }

    /** The source of the last setup, unless the variables have changed since. A new URL never gets the old login. */
    private @Nullable SourceAddress known(String contract) {
        SourceAddress remembered = earlier.sources().get(contract);
        Map<String, String> changed = earlier.changesIn(variables);
        if (remembered == null || changed.containsKey(SourceAddress.variablePrefix(contract) + "URL")) {
            return new Sources(variables).of(contract).orElse(null);
        }
        Map<String, String> updated = new HashMap<>(remembered.environment(contract));
        updated.putAll(changed);
        return new Sources(updated).of(contract).orElse(null);
    }

    /** A source that worked before and is down now does not keep the others from being served. */
    private void check(Map<String, Contract> contracts, Map<String, SourceAddress> sources, boolean justGiven) {
        Consumer<String> warn = problem -> progress.accept("Warning: " + problem);
        Consumer<String> fail = problem -> {
            throw new CommandException(problem);
        };
        contracts.forEach((name, contract) -> {
            SourceAddress source = sources.get(name);
            if (source == null) {
                (sources.isEmpty() ? fail : warn)
                        .accept("The contract `%s` has no source: add --source %s=URL to --contracts, or set %sURL."
                                .formatted(name, name, SourceAddress.variablePrefix(name)));
                return;
            }
            try (var warehouse = new Warehouse(contract, source, 1)) {
                warehouse.schema().drift(contract).forEach(warn);
            } catch (SourceException e) {
                (justGiven ? fail : warn).accept("Source `" + name + "`: " + e.getMessage());
            }
        });
    }
}
