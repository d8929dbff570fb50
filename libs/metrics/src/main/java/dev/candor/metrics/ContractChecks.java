package dev.candor.metrics;

import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Loads contracts with the checks that need their SQL parsed and their paths walked. */
public final class ContractChecks {
    public static final ContractLoader.Check ALL = with(Guard::problems);

    /**
     * What keeps a contract from being served. The checks of meaning grow stricter between releases, so a verified
     * query that they doubt is refused when it is asked, and the rest of its contract stays in force.
     */
    public static final ContractLoader.Check TO_SERVE = with(Guard::problemsApartFromMeaning);

    private ContractChecks() {}

    public static Map<String, Contract> loadAll(Path fileOrFolder) {
        return ContractLoader.loadAll(fileOrFolder, TO_SERVE);
    }

    private static ContractLoader.Check with(Function<Guard, List<ContractProblem>> ofSql) {
        return contract -> {
            Rulebook rulebook = Rulebook.of(contract);
            return Stream.concat(ofSql.apply(rulebook.guard()).stream(), rulebook.metrics().problems().stream())
                    .toList();
        };
    }
}
