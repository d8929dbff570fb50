package dev.candor.guard;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Role;
import dev.candor.contract.Table;
import dev.candor.contract.VerifiedQuery;
import dev.candor.guard.owned.ComputedColumns;
import dev.candor.guard.owned.Owned;
import dev.candor.guard.owned.RowFilters;
import dev.candor.message.Caller;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.text.Suggestions;
import dev.candor.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what is wrong with the SQL inside a contract, which the loader cannot read. */
final class ContractAudit {
    private final Guard guard;
    private final Contract contract;
    private final Set<ViolationCode> passedOver;
    private final List<ContractProblem> problems = new ArrayList<>();

    private ContractAudit(Guard guard, Contract contract, Set<ViolationCode> passedOver) {
        this.passedOver = passedOver;
        this.guard = guard;
        this.contract = contract;
    }

    static List<ContractProblem> problems(
            Guard guard, Contract contract, ComputedColumns computed, Set<ViolationCode> passedOver) {
        var audit = new ContractAudit(guard, contract, passedOver);
        contract.tables().values().forEach(table -> audit.columns(table, computed));
        contract.roles().forEach(audit::rowFilters);
        for (int i = 0; i < contract.verifiedQueries().size(); i++) {
            audit.verifiedQuery(i, contract.verifiedQueries().get(i));
        }
        return audit.problems;
    }

    private void columns(Table table, ComputedColumns computed) {
        for (String name : table.columns().keySet()) {
            var column = new ColumnRef(table.name(), name);
            if (computed.computes(column) && computed.definition(column) instanceof Owned.Broken broken) {
                report(
                        "The expr of " + column + " is faulty. " + broken.reason(),
                        "tables",
                        table.name(),
                        "columns",
                        name,
                        "expr");
            }
        }
    }

    private void rowFilters(Role role) {
        RowFilters filters = guard.rowFilters(role);
        for (Table table : contract.tables().values()) {
            String name = table.name();
            boolean written =
                    role.rowFilters().containsKey(name) || role.filterPaths().containsKey(name);
            boolean readable = table.certified() && !role.hiddenTables().contains(name);
            if ((written || readable) && filters.of(name).orElse(null) instanceof Owned.Broken broken) {
                report(
                        "The row filter of " + name + " is faulty. " + broken.reason(),
                        "roles",
                        role.name(),
                        "row_filters",
                        name);
            }
        }
    }

    private void verifiedQuery(int index, VerifiedQuery query) {
        // The checks of meaning say nothing of a boolean, so it can stand for any value.
        Map<String, Object> values = new LinkedHashMap<>();
        query.params().keySet().forEach(name -> values.put(name, true));
        Set<ViolationCode> waived = new HashSet<>(passedOver);
        waived.addAll(query.waive());
        Ruling ruling = guard.check(widestAccess(), guard.bindNamed(query.sql(), values), waived);
        if (ruling instanceof Ruling.Rejected rejected) {
            for (Violation violation : rejected.violations()) {
                report(
                        Words.of(violation.code()) + ": " + violation.message()
                                + Suggestions.didYouMean(violation.didYouMean()),
                        "verified_queries",
                        Integer.toString(index),
                        "sql");
            }
        }
    }

    /** A verified query may be meant for a role that reveals what it reads. */
    private Access widestAccess() {
        Set<ColumnRef> revealed = contract.roles().stream()
                .flatMap(role -> role.revealed().stream())
                .collect(Collectors.toSet());
        var role = new Role(Role.DEFAULT_NAME, Map.of(), Set.of(), Set.of(), revealed, Map.of(), Map.of(), true);
        return new Access(contract, role, Caller.ANONYMOUS);
    }

    private void report(String message, String... keys) {
        problems.add(new ContractProblem(List.of(keys), message));
    }
}
