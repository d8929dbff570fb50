package dev.candor.model.prompt;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.message.Refusal;
import dev.candor.message.Refusal.Reason;
import dev.candor.stage.review.Refusals;
import dev.candor.text.Phrases;
import java.util.List;

/**
 * Words a model's refusal. The model gives only a reason and the names of things, and both are checked against the
 * contract. The sentence is Candor's.
 */
public final class ModelRefusals {
    private static final int MOST_SUGGESTIONS = 3;

    private final Access access;
    private final ContractNames names;

    public ModelRefusals(Access access) {
        this.access = access;
        this.names = new ContractNames(access);
    }

    public Refusal word(Reason claimed, List<String> missing, List<String> readings) {
        List<String> personal = missing.stream().filter(this::isPersonal).toList();
        if (!personal.isEmpty()) {
            return refusal(Reason.PII, personal, List.of());
        }
        List<String> uncertified = missing.stream().filter(this::isUncertified).toList();
        if (!uncertified.isEmpty()) {
            return refusal(Reason.UNCERTIFIED, uncertified, List.of());
        }
        List<String> unknown =
                missing.stream().filter(name -> !isOpenColumn(name)).toList();
        boolean aboutProtection = claimed == Reason.PII || claimed == Reason.UNCERTIFIED;
        if (aboutProtection && !missing.isEmpty() && unknown.isEmpty()) {
            return Refusal.of(
                    Reason.UNVERIFIED,
                    "The model declined the question for a reason that the contract does not bear out. Try other words.");
        }
        return refusal(claimed, claimed == Reason.AMBIGUOUS ? missing : unknown, readings);
    }

    static Refusal lacking(List<String> missing) {
        return new Refusal(
                Reason.INSUFFICIENT_CONTEXT, notInContract(missing), missing, List.of(), List.of(), null, List.of());
    }

    private Refusal refusal(Reason reason, List<String> missing, List<String> readings) {
        List<Refusal.Reading> choices = readings.stream()
                .filter(unused -> reason == Reason.AMBIGUOUS)
                .map(label -> new Refusal.Reading(label, null))
                .toList();
        List<String> tables = reason == Reason.INSUFFICIENT_CONTEXT ? tablesNamedAfter(missing) : List.of();
        String message = tables.isEmpty()
                ? message(reason, missing)
                : "The model found nothing for " + quoted(missing)
                        + ". If a suggested table is meant, ask with its name.";
        var refusal = new Refusal(reason, message, missing, tables, choices, null, List.of());
        return missing.stream()
                .flatMap(name -> names.tablesBehind(name).stream())
                .findFirst()
                .map(table -> Refusals.about(refusal, table, access))
                .orElse(refusal);
    }

    /** The model may have been shown only part of the contract. */
    private List<String> tablesNamedAfter(List<String> terms) {
        List<List<String>> wanted = terms.stream()
                .map(Phrases::words)
                .filter(words -> !words.isEmpty())
                .toList();
        return access.contract().tables().values().stream()
                .filter(table -> table.certified() && access.sees(table))
                .map(Table::name)
                .filter(name -> wanted.stream().anyMatch(Phrases.words(name)::containsAll))
                .limit(MOST_SUGGESTIONS)
                .toList();
    }

    private static String quoted(List<String> terms) {
        return "\"" + String.join("\", \"", terms) + "\"";
    }

    private static String message(Reason reason, List<String> missing) {
        String named = missing.isEmpty() ? "." : ": " + String.join(", ", missing) + ".";
        return switch (reason) {
            case PII -> "The question needs personal data, which this role may not read" + named;
            case UNCERTIFIED -> "The question needs data that is not certified" + named;
            case AMBIGUOUS -> "The question can be read in more than one way" + named;
            case OUT_OF_SCOPE -> "The question is not one that this contract's data can answer.";
            case NOT_READ_ONLY -> "Candor only reads data, and never changes it.";
            default -> notInContract(missing);
        };
    }

    private static String notInContract(List<String> missing) {
        String what = missing.isEmpty() ? "What this question needs" : quoted(missing);
        return what + (missing.size() > 1 ? " are" : " is") + " not in the contract.";
    }

    private boolean isPersonal(String name) {
        List<ColumnRef> columns = names.columns(name);
        return !columns.isEmpty() && columns.stream().allMatch(access::withholds);
    }

    private boolean isUncertified(String name) {
        List<Table> tables = names.tablesBehind(name);
        return !tables.isEmpty() && tables.stream().noneMatch(Table::certified);
    }

    private boolean isOpenColumn(String name) {
        List<ColumnRef> columns = names.columns(name);
        return !columns.isEmpty() && columns.stream().allMatch(access::mayRead);
    }
}
