package dev.candor.answerer;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.Ruling;
import dev.candor.message.Finding;
import dev.candor.message.Json;
import dev.candor.message.ResultColumn;
import dev.candor.stage.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a query's result that goes into the answer. */
record Shown(Ruling.Approved query, List<ResultColumn> columns, List<List<@Nullable Object>> rows, boolean truncated) {
    static final int MAX_BYTES = 900_000;

    /** Cuts the rows at the contract's limit, and where the answer would no longer fit in a Kafka record. */
    static Shown of(Turn turn, Trial.Found found) {
        List<List<@Nullable Object>> all = found.result().rows();
        int maxRows = Math.min(all.size(), turn.contract().limits().maxRows());
        int bytesLeft = MAX_BYTES
                - Json.bytes(List.of(found.query().printed(), turn.run().question())).length;
        int kept = 0;
        while (kept < maxRows) {
            bytesLeft -= Json.bytes(all.get(kept)).length + 1;
            if (bytesLeft < 0) {
                break;
            }
            kept++;
        }
        boolean truncated = found.result().truncated() || kept < all.size();
        return new Shown(found.query(), columnsWithUnits(found), List.copyOf(all.subList(0, kept)), truncated);
    }

    Finding finding(String sentence, List<String> assumptions, List<String> warnings) {
        List<String> allWarnings = new ArrayList<>(warnings);
        if (!query.withheld().isEmpty()) {
            allWarnings.add("These columns are sensitive, and were withheld: "
                    + String.join(", ", names(query.withheld())) + ".");
        }
        return new Finding(sentence, columns, rows, truncated, query.printed(), citations(), assumptions, allWarnings);
    }

    /** A table that was read for no column of its own, as by COUNT(*), is cited by its name. */
    private List<String> citations() {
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

    private static List<ResultColumn> columnsWithUnits(Trial.Found found) {
        return IntStream.range(0, found.width())
                .mapToObj(index -> {
                    var output = found.query().outputs().get(index);
                    return new ResultColumn(
                            output.name(), found.result().columns().get(index).type(), output.unit());
                })
                .toList();
    }
}
