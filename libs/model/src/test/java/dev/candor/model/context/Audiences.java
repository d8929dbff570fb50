package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.message.Caller;
import dev.candor.metrics.Offering;
import dev.candor.metrics.Rulebook;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

final class Audiences {
    static final LocalDate TODAY = LocalDate.of(2026, 3, 4);

    private Audiences() {}

    /** A member of the group. */
    static Audience of(Contract contract, String group) {
        Access access = Access.of(contract, new Caller("someone", Map.of("groups", List.of(group))))
                .orElseThrow();
        Offering offering = Rulebook.of(contract).metrics().offeredTo(access);
        return new Audience(
                access, offering, table -> !access.role().rowFilters().containsKey(table));
    }

    static String text(Briefing briefing) {
        return briefing.stable() + briefing.particular() + briefing.matches();
    }
}
