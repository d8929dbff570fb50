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
    private static final int MOST_PLACES = 5;

    private final Access access;
    private final ContractNames names;

    public Corrections(Access access) {
        this.access = access;
        this.names = new ContractNames(access);
    }

    public String of(List<Violation> violations) {
        var text = new StringBuilder("That query was rejected:\n");
        for (Violation found : violations) {
            Violation violation = mayNameValues(found) ? found : withoutValues(found);
            text.append("- " + Words.of(violation.code()) + ": " + violation.message());
            text.append(listed(" Near matches: ", violation.didYouMean()));
            text.append(listed(" Other tables have it: ", placesOf(violation)));
            text.append('\n');
        }
        return text.toString();
    }

    /** Whether the query wants something that the contract lacks. Any other fault is in how it was written. */
    public boolean wantsWhatIsMissing(List<Violation> violations) {
        return violations.stream().anyMatch(violation -> switch (violation.code()) {
            case UNKNOWN_COLUMN -> placesOf(violation).isEmpty();
            case UNKNOWN_TABLE -> violation.subject() != null;
            case UNKNOWN_VALUE -> true;
            default -> false;
        });
    }

    /** Where a column is, if the query looked for it in the wrong table. */
    private List<ColumnRef> placesOf(Violation violation) {
        String subject = violation.subject();
        if (violation.code() != ViolationCode.UNKNOWN_COLUMN || subject == null) {
            return List.of();
        }
        return names.columns(subject.substring(subject.lastIndexOf('.') + 1)).stream()
                .filter(access::mayRead)
                .limit(MOST_PLACES)
                .toList();
    }

    /** The near matches of an unknown value are the column's own values, which a contract may keep out of prompts. */
    private boolean mayNameValues(Violation violation) {
        String subject = requireNonNullElse(violation.subject(), "");
        return violation.code() != ViolationCode.UNKNOWN_VALUE
                || names.columns(subject).stream()
                        .anyMatch(column -> column.toString().equals(subject) && Clearance.showsValues(access, column));
    }

    private static Violation withoutValues(Violation violation) {
        boolean namesOne = violation.didYouMean().stream().anyMatch(violation.message()::contains);
        return Violation.of(
                violation.code(), namesOne ? "A filter has a value that its column does not." : violation.message());
    }

    private static String listed(String lead, List<?> items) {
        return items.isEmpty()
                ? ""
                : lead + String.join(", ", items.stream().map(Object::toString).toList()) + ".";
    }
}
