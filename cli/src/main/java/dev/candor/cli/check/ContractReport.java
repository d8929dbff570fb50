package dev.candor.cli.check;

import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Role;
import dev.candor.guard.Guard;
import dev.candor.metrics.ContractChecks;
import dev.candor.metrics.Rulebook;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Checks contracts in full, and says what their owner should know of those that pass. */
final class ContractReport {
    private ContractReport() {}

    static void print(Path fileOrFolder, PrintWriter out) {
        for (Contract contract : ContractChecks.loadAll(fileOrFolder).values()) {
            out.printf(
                    "%s %s is valid: tables %d, metrics %d, verified queries %d.%n",
                    contract.name(),
                    contract.version(),
                    contract.tables().size(),
                    contract.metrics().size(),
                    contract.verifiedQueries().size());
            Rulebook rulebook = Rulebook.of(contract);
            for (ContractProblem warning : rulebook.metrics().warnings()) {
                out.println("  warning: " + String.join(".", warning.keys()) + ": " + warning.message());
            }
            contract.roles()
                    .forEach(role -> out.println("  role " + role.name() + ": " + reach(role, rulebook.guard())));
        }
    }

    private static String reach(Role role, Guard guard) {
        List<String> unfiltered = guard.unfilteredTables(role);
        return unfiltered.isEmpty()
                ? "every table is filtered or hidden"
                : "unfiltered tables: " + String.join(", ", unfiltered);
    }
}
