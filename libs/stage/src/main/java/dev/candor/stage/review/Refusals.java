package dev.candor.stage.review;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.message.Refusal;
import dev.candor.text.Words;
import java.util.List;

/** Makes a refusal read as help. */
public final class Refusals {
    private Refusals() {}

    /** Adds the table's owner and, where personal data was asked for, the key that can stand for a person. */
    public static Refusal about(Refusal refusal, Table table, Access access) {
        List<String> instead = refusal.didYouMean();
        List<ColumnRef> key = table.primaryKey().stream()
                .map(column -> new ColumnRef(table.name(), column))
                .toList();
        if (refusal.reason() == Refusal.Reason.PII
                && !key.isEmpty()
                && key.stream().allMatch(access::mayRead)) {
            instead = List.of("the same question by "
                    + Words.list(key.stream().map(ColumnRef::toString).toList(), "and"));
        }
        return new Refusal(
                refusal.reason(),
                refusal.message(),
                refusal.missing(),
                instead,
                refusal.readings(),
                table.owner(),
                refusal.violations());
    }
}
