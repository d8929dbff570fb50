package dev.candor.answerer;

import dev.candor.guard.Ruling;
import dev.candor.message.Finding;
import dev.candor.message.Json;
import dev.candor.message.ResultColumn;
import dev.candor.metrics.MetricAnswer;
import dev.candor.stage.Turn;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a query's result that goes into the answer. */
record Shown(
        Ruling.Approved query,
        Provenance provenance,
        List<ResultColumn> columns,
        List<List<@Nullable Object>> rows,
        boolean truncated) {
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
        return new Shown(
                found.query(),
                Provenance.of(turn, found),
                columnsWithUnits(found),
                List.copyOf(all.subList(0, kept)),
                truncated);
    }

    Finding finding(String sentence, List<String> assumptions, List<String> warnings) {
        return finding(sentence, columns, rows, assumptions, warnings);
    }

    /** A metric query has columns and rows of its own making, which stand in for the database's. */
    Finding finding(MetricAnswer answer) {
        return finding(answer.sentence(), answer.columns(), answer.rows(), answer.assumptions(), answer.warnings());
    }

    private Finding finding(
            String sentence,
            List<ResultColumn> heading,
            List<List<@Nullable Object>> body,
            List<String> assumptions,
            List<String> warnings) {
        return new Finding(
                sentence,
                heading,
                body,
                truncated,
                provenance.sql(),
                provenance.citations(),
                both(assumptions, provenance.assumptions()),
                both(warnings, provenance.warnings()));
    }

    private static List<String> both(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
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
