package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.ForeignKey;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The joins that a contract declares, as conditions to suggest. */
final class DeclaredJoins {
    private static final int MOST_SUGGESTED = 3;

    private DeclaredJoins() {}

    /** Those between two tables or, with none, those that leave either. */
    static List<String> near(String one, String other, Inquiry inquiry) {
        Contract contract = inquiry.catalog.contract();
        List<ForeignKey> leaving = Stream.of(one, other)
                .distinct()
                .flatMap(table -> contract.table(table).refs().stream())
                .toList();
        List<ForeignKey> between = leaving.stream()
                .filter(key -> key.toTable().equals(key.table().equals(one) ? other : one))
                .toList();
        List<ForeignKey> keys = between.isEmpty() ? leaving : between;
        return keys.stream()
                .flatMap(key -> condition(key, inquiry).stream())
                .limit(MOST_SUGGESTED)
                .toList();
    }

    private static Optional<String> condition(ForeignKey key, Inquiry inquiry) {
        var condition = new StringJoiner(" AND ");
        for (int i = 0; i < key.columns().size(); i++) {
            var from = new ColumnRef(key.table(), key.columns().get(i));
            var to = new ColumnRef(key.toTable(), key.toColumns().get(i));
            if (!inquiry.mayMention(from) || !inquiry.mayMention(to)) {
                return Optional.empty();
            }
            condition.add(from + " = " + to);
        }
        return Optional.of(condition.toString());
    }
}
