package dev.candor.metrics;

import dev.candor.contract.Contract;
import dev.candor.contract.PerContract;
import dev.candor.contract.Role;
import dev.candor.guard.Guard;

/** A contract's guard and metrics, built once for each version. */
public record Rulebook(Guard guard, Metrics metrics) {
    private static final PerContract<Rulebook> CACHE = new PerContract<>(Rulebook::build);

    public static Rulebook of(Contract contract) {
        return CACHE.get(contract);
    }

    /** Whether no row filter narrows the table for this role, so that facts about all its rows may be shown to it. */
    public boolean seesWholeTable(Role role, String table) {
        return !guard.filters(role, table);
    }

    private static Rulebook build(Contract contract) {
        var guard = new Guard(contract);
        return new Rulebook(guard, new Metrics(guard, contract));
    }
}
