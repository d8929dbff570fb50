package dev.candor.cli.check;

import dev.candor.contract.Contract;
import dev.candor.contract.Role;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Checks contracts in full, and says what their owner should know of those that pass. */
final class ContractReport {
    private ContractReport() {}

    static void print(Path fileOrFolder, PrintWriter out) {
        for (Contract contract : ContractLoader.loadAll(fileOrFolder, loaded -> new Guard(loaded).problems())
                .values()) {
            out.printf(
                    "%s %s is valid: tables %d, metrics %d, verified queries %d.%n",
                    contract.name(),
                    contract.version(),
                    contract.tables().size(),
                    contract.metrics().size(),
                    contract.verifiedQueries().size());
            var guard = new Guard(contract);
            contract.roles().forEach(role -> out.println("  role " + role.name() + ": " + reach(role, guard)));
        }
    }

    private static String reach(Role role, Guard guard) {
        List<String> unfiltered = guard.unfilteredTables(role);
        return unfiltered.isEmpty()
                ? "every table is filtered or hidden"
                : "unfiltered tables: " + String.join(", ", unfiltered);
    }
}
