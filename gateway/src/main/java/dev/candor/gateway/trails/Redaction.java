package dev.candor.gateway.trails;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Role;
import dev.candor.trail.RunSummary;
import dev.candor.trail.RunTrail;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes from a caller's own trail what their role hides. Only what the critic added can name such a thing, since
 * drafts are written in the caller's view. What goes depends on the role alone and never on a text, or the caller could
 * test a guess at a hidden name by putting it in a query.
 */
final class Redaction {
    private static final List<String> AS_EXECUTED = List.of("sql", "params", "classifications");
    private static final List<String> NAME_LISTS = List.of("citations", "revealed", "tables");

    private final @Nullable Access access;

    /** With no access, as when the contract is gone or the caller has lost their role, every name is hidden. */
    Redaction(@Nullable Access access) {
        this.access = access;
    }

    RunTrail of(RunTrail trail) {
        if (hidesNothing()) {
            return trail;
        }
        return new RunTrail(
                trail.runId(),
                trail.caller(),
                trail.entries().stream().map(this::of).toList(),
                trail.flags());
    }

    RunSummary of(RunSummary run) {
        return new RunSummary(
                run.runId(),
                run.openedAt(),
                run.caller(),
                run.agentId(),
                run.contract(),
                run.question(),
                run.status(),
                run.basis(),
                run.reason(),
                hidesNothing()
                        ? run.columns()
                        : run.columns().stream().filter(this::shows).toList(),
                run.flags());
    }

    private ObjectNode of(ObjectNode stored) {
        ObjectNode entry = stored.deepCopy();
        if (entry.path("type").asText().equals("dispatch")) {
            entry.remove(AS_EXECUTED);
            entry.put("redacted", true);
        }
        for (String list : NAME_LISTS) {
            if (entry.get(list) instanceof ArrayNode names) {
                names.removeIf(name -> !shows(name.asText()));
            }
        }
        return entry;
    }

    private boolean hidesNothing() {
        return access != null
                && access.role().hiddenTables().isEmpty()
                && access.role().hiddenColumns().isEmpty();
    }

    /** The name is a table's, or a column's after its table's. Either may hold dots. */
    private boolean shows(String name) {
        if (access == null) {
            return false;
        }
        Role role = access.role();
        return Stream.concat(
                        role.hiddenTables().stream(),
                        role.hiddenColumns().stream().map(ColumnRef::toString))
                .noneMatch(hidden -> name.equals(hidden) || name.startsWith(hidden + "."));
    }
}
