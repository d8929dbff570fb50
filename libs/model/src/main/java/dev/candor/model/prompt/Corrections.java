package dev.candor.model.prompt;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Access;
import dev.candor.contract.Clearance;
import dev.candor.contract.ColumnRef;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.text.Words;
import java.util.List;

/** Tells a model what was wrong with its query. */
public final class Corrections {
    private Corrections() {}

    public static String of(List<Violation> violations, Access access) {
        var text = new StringBuilder("That query was rejected:\n");
        for (Violation found : violations) {
            Violation violation = mayNameValues(found, access) ? found : withoutValues(found);
            text.append("- ").append(Words.of(violation.code())).append(": ").append(violation.message());
            if (!violation.didYouMean().isEmpty()) {
                text.append(" Near matches: ")
                        .append(String.join(", ", violation.didYouMean()))
                        .append('.');
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The near matches of an unknown value are the column's own values, which a contract may keep out of prompts. */
    private static boolean mayNameValues(Violation violation, Access access) {
        if (violation.code() != ViolationCode.UNKNOWN_VALUE) {
            return true;
        }
        String subject = requireNonNullElse(violation.subject(), "");
        return access.contract().tables().values().stream()
                .filter(table -> subject.startsWith(table.name() + "."))
                .flatMap(table -> table.columns().keySet().stream().map(column -> new ColumnRef(table.name(), column)))
                .anyMatch(column -> column.toString().equals(subject) && Clearance.showsValues(access, column));
    }

    private static Violation withoutValues(Violation violation) {
        boolean namesOne = violation.didYouMean().stream().anyMatch(violation.message()::contains);
        return Violation.of(
                violation.code(), namesOne ? "A filter has a value that its column does not." : violation.message());
    }
}
