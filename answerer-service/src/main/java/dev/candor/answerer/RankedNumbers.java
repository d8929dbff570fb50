package dev.candor.answerer;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.Ruling;
import dev.candor.guard.meaning.TextOrders;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.function.Function;

/** Doubts a draft that ranks numbers in the order of text. Two drafts would agree on that mistake. */
final class RankedNumbers {
    private RankedNumbers() {}

    static List<Violation> check(Ruling.Approved query, Function<ColumnRef, List<String>> knownValues) {
        return query.rankedText().stream()
                .filter(column -> TextOrders.misranks(knownValues.apply(column)))
                .map(RankedNumbers::violation)
                .toList();
    }

    private static Violation violation(ColumnRef column) {
        String message = column + " holds numbers as text, and in the order of text '9' comes after '10'."
                + " CAST it to a number, and leave out its values that are not numbers."
                + " If the order of text is meant, append || '' to the column.";
        return new Violation(ViolationCode.TYPE_MISMATCH, message, List.of(), List.of(), column.toString(), null);
    }
}
