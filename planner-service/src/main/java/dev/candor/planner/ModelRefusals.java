package dev.candor.planner;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.message.Refusal;
import dev.candor.model.prompt.Prompt;
import dev.candor.stage.review.Refusals;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words a model's refusal. The model gives only the reason and the names of things; the sentence is Candor's. */
final class ModelRefusals {
    private ModelRefusals() {}

    static Refusal word(PlanReply.Refuse reply, Access access) {
        if (blamesOpenData(reply, access)) {
            return Refusal.of(
                    Refusal.Reason.UNVERIFIED,
                    "The model declined the question for a reason that the contract does not bear out. Try other words.");
        }
        String named = reply.missing().isEmpty() ? "." : ": " + String.join(", ", reply.missing()) + ".";
        String message = switch (reply.reason()) {
            case PII -> "The question needs personal data, which this role may not read" + named;
            case UNCERTIFIED -> "The question needs data that is not certified" + named;
            case AMBIGUOUS -> "The question can be read in more than one way" + named;
            case OUT_OF_SCOPE -> "The question is not one that this contract's data can answer.";
            case NOT_READ_ONLY -> "Candor only reads data, and never changes it.";
            default -> Prompt.lacking(reply.missing()).message();
        };
        List<Refusal.Reading> readings = reply.readings().stream()
                .map(label -> new Refusal.Reading(label, null))
                .toList();
        var refusal = new Refusal(reply.reason(), message, reply.missing(), List.of(), readings, null, List.of());
        return reply.missing().stream()
                .flatMap(
                        name -> visibleTable(name, access).or(() -> visibleTable(beforeLastDot(name), access)).stream())
                .findFirst()
                .map(table -> Refusals.about(refusal, table, access))
                .orElse(refusal);
    }

    /** The table that a model means, which may have quoted its name or changed its case. */
    static Optional<Table> visibleTable(String written, Access access) {
        String name = written.replace("\"", "");
        Map<String, Table> tables = access.contract().tables();
        return Optional.ofNullable(tables.get(name))
                .or(() -> tables.values().stream()
                        .filter(table -> table.name().equalsIgnoreCase(name))
                        .findFirst())
                .filter(access::sees);
    }

    /** Whether the model calls columns personal or uncertified that are neither, which Candor must not repeat. */
    private static boolean blamesOpenData(PlanReply.Refuse reply, Access access) {
        boolean aboutProtection = reply.reason() == Refusal.Reason.PII || reply.reason() == Refusal.Reason.UNCERTIFIED;
        return aboutProtection
                && !reply.missing().isEmpty()
                && reply.missing().stream().allMatch(name -> isOpenColumn(name, access));
    }

    private static boolean isOpenColumn(String name, Access access) {
        List<ColumnRef> named = access.contract().tables().values().stream()
                .flatMap(table -> table.columns().keySet().stream().map(column -> new ColumnRef(table.name(), column)))
                .filter(column -> name.equalsIgnoreCase(column.column()) || name.equalsIgnoreCase(column.toString()))
                .filter(access::sees)
                .toList();
        return !named.isEmpty() && named.stream().allMatch(access::mayRead);
    }

    private static String beforeLastDot(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
