package dev.candor.answerer;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Role;
import dev.candor.guard.Ruling;
import dev.candor.message.Sql;
import dev.candor.stage.Turn;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an answer tells its caller about the query behind it. */
record Provenance(Sql sql, List<String> citations, List<String> assumptions, List<String> warnings) {
    private static final String FILTERED = "Only the rows that your role may see were read.";
    private static final String FILTERS_NOT_SHOWN =
            "Your role's row filters were applied, and are left out of the SQL that is shown.";

    static Provenance of(Turn turn, Trial.Found found) {
        Ruling.Approved query = found.query();
        List<String> warnings = query.withheld().isEmpty()
                ? List.of()
                : List.of("These columns are sensitive, and were withheld: "
                        + String.join(", ", names(query.withheld())) + ".");
        if (query.tables().stream().allMatch(turn::seesWholeTable)) {
            return new Provenance(query.printed(), citations(query), List.of(), warnings);
        }
        Role role = turn.access().role();
        if (role.hiddenTables().isEmpty() && role.hiddenColumns().isEmpty()) {
            return new Provenance(query.printed(), citations(query), List.of(FILTERED), warnings);
        }
        // A row filter may read what its role hides, so such a role is shown the query as it would be without filters.
        var unfiltered = new Access(
                turn.contract(), role.withoutRowFilters(), turn.access().caller());
        var bare = (Ruling.Approved)
                turn.rulebook().guard().checkPolicy(unfiltered, found.draft().sql());
        return new Provenance(bare.printed(), citations(query), List.of(FILTERED, FILTERS_NOT_SHOWN), warnings);
    }

    /** A table that was read for no column of its own, as by COUNT(*), is cited by its name. */
    private static List<String> citations(Ruling.Approved query) {
        Set<String> withColumns =
                query.citations().stream().map(ColumnRef::table).collect(Collectors.toSet());
        Stream<String> bareTables = query.tables().stream().filter(table -> !withColumns.contains(table));
        return Stream.concat(names(query.citations()).stream(), bareTables)
                .sorted()
                .toList();
    }

    private static List<String> names(List<ColumnRef> columns) {
        return columns.stream().map(ColumnRef::toString).toList();
    }
}
