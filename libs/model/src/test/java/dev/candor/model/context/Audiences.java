package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.message.Caller;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

final class Audiences {
    static final LocalDate TODAY = LocalDate.of(2026, 3, 4);

    private Audiences() {}

    /** A member of the group, who sees the metrics and dimensions whose tables are visible. */
    static Audience of(Contract contract, String group) {
        Access access = Access.of(contract, new Caller("someone", Map.of("groups", List.of(group))))
                .orElseThrow();
        return new Audience(
                access,
                contract.metrics().values().stream()
                        .filter(metric -> metric.table() == null || access.sees(contract.table(metric.table())))
                        .toList(),
                contract.dimensions().values().stream()
                        .filter(dimension -> access.mayRead(dimension.column()))
                        .toList(),
                table -> !access.role().rowFilters().containsKey(table));
    }

    static String text(Briefing briefing) {
        return briefing.stable() + briefing.particular();
    }
}
