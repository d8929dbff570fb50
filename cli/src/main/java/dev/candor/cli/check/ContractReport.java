package dev.candor.cli.check;

import dev.candor.cli.terminal.Screen;
import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Role;
import dev.candor.guard.Guard;
import dev.candor.metrics.Rulebook;
import java.util.List;

/** Says what the owner of a valid contract should know. */
final class ContractReport {
    private ContractReport() {}

    static void print(Contract contract, Screen out) {
        out.line("%s %s is valid: tables %d, metrics %d, verified queries %d."
                .formatted(
                        contract.name(),
                        contract.version(),
                        contract.tables().size(),
                        contract.metrics().size(),
                        contract.verifiedQueries().size()));
        Rulebook rulebook = Rulebook.of(contract);
        for (ContractProblem warning : rulebook.metrics().warnings()) {
            out.line("  warning: " + String.join(".", warning.keys()) + ": " + warning.message());
        }
        contract.roles().forEach(role -> out.line("  role " + role.name() + ": " + reach(role, rulebook.guard())));
    }

    private static String reach(Role role, Guard guard) {
        List<String> unfiltered = guard.unfilteredTables(role);
        return unfiltered.isEmpty()
                ? "every table is filtered or hidden"
                : "unfiltered tables: " + String.join(", ", unfiltered);
    }
}
