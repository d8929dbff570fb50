package dev.candor.metrics;

import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Loads contracts with the checks that need their SQL parsed and their paths walked. */
public final class ContractChecks {
    public static final ContractLoader.Check ALL = contract -> {
        Rulebook rulebook = Rulebook.of(contract);
        return Stream.concat(rulebook.guard().problems().stream(), rulebook.metrics().problems().stream())
                .toList();
    };

    private ContractChecks() {}

    public static Map<String, Contract> loadAll(Path fileOrFolder) {
        return ContractLoader.loadAll(fileOrFolder, ALL);
    }
}
