package dev.candor.cli.check;

import static java.util.Objects.requireNonNullElse;

import dev.candor.cli.outline.PersonalData;
import dev.candor.cli.terminal.Screen;
import dev.candor.cli.terminal.Screen.Style;
import dev.candor.contract.Contract;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.SourceColumn;
import dev.candor.warehouse.SourceException;
import dev.candor.warehouse.SourceSchema;
import dev.candor.warehouse.SourceTable;
import dev.candor.warehouse.Warehouse;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a contract with the catalogue of its live source. It reads no rows. */
record SourceReport(Screen out) {
    private static final int MOST_NAMES = 10;

    enum Outcome {
        MATCHES,
        UNREADABLE,
        DRIFTED
    }

    /** What the source has beyond the contract is no fault, since nothing unlisted can be read. */
    Outcome compare(Contract contract, SourceAddress source) {
        SourceSchema schema;
        try (var warehouse = new Warehouse(contract, source, 1)) {
            schema = warehouse.schema();
        } catch (SourceException e) {
            out.line(Style.RED, contract.name() + " could not be compared with its source. " + e.getMessage());
            return Outcome.UNREADABLE;
        }
        List<String> drift = schema.drift(contract);
        out.line(contract.name() + (drift.isEmpty() ? " matches its source." : " does not match its source."));
        drift.forEach(difference -> out.line(Style.RED, "  error: " + difference));
        Map<String, List<SourceColumn>> columns = schema.unlistedColumns(contract);
        columns.forEach(this::warnOfPersonal);
        columns.forEach((table, unlisted) ->
                note("columns of " + table, unlisted.stream().map(SourceColumn::name)));
        note("tables", schema.unlistedTables(contract).stream().map(table -> nameOf(table, contract, schema)));
        return drift.isEmpty() ? Outcome.MATCHES : Outcome.DRIFTED;
    }

    private void warnOfPersonal(String table, List<SourceColumn> unlisted) {
        for (SourceColumn column : unlisted) {
            PersonalData.guess(table, column.name(), column.declaredType())
                    .map(why ->
                            "  warning: Column %s.%s is not in the contract (%s): leave it out, or add it as `sensitive`."
                                    .formatted(table, column.name(), why))
                    .ifPresent(warning -> out.line(Style.YELLOW, warning));
        }
    }

    private void note(String what, Stream<String> names) {
        List<String> all = names.toList();
        if (!all.isEmpty()) {
            String first = all.stream().limit(MOST_NAMES).collect(Collectors.joining(", "));
            String rest = all.size() > MOST_NAMES ? " and " + (all.size() - MOST_NAMES) + " more" : "";
            out.line("  note: Unlisted " + what + ", which cannot be read: " + first + rest + ".");
        }
    }

    private static String nameOf(SourceTable table, Contract contract, SourceSchema schema) {
        String home = requireNonNullElse(contract.schema(), schema.defaultSchema());
        return table.schema().equals(home) ? table.name() : table.schema() + "." + table.name();
    }
}
