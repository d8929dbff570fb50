package dev.candor.cli.eval;

import dev.candor.cli.CommandException;
import dev.candor.contract.Contract;
import dev.candor.contract.SqlNames;
import dev.candor.message.Sql;
import dev.candor.text.Words;
import dev.candor.warehouse.QueryOutcome;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.SourceException;
import dev.candor.warehouse.SourceSchema;
import dev.candor.warehouse.SourceTable;
import dev.candor.warehouse.Warehouse;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A database that the harness reads directly, past the critic, on a read-only connection. */
final class Source implements AutoCloseable {
    private static final int MOST_ROWS = 100_000;
    private static final int CONNECTIONS = 4;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
    private static final Pattern QUERY_START = Pattern.compile("(?i)[\\s(]*(select|with)\\b");

    private final Contract contract;
    private final Warehouse warehouse;
    private @Nullable String ddl;

    Source(Contract contract, SourceAddress address) {
        this.contract = contract;
        this.warehouse = Warehouse.forUncheckedSql(contract, address, CONNECTIONS);
    }

    Contract contract() {
        return contract;
    }

    QueryOutcome read(String sql) {
        String query = sql.strip().replaceFirst(";$", "");
        // A second statement could end the read-only transaction, and statements such as VACUUM INTO write elsewhere.
        if (query.contains(";") || !QUERY_START.matcher(query).lookingAt()) {
            return new QueryOutcome.Invalid(
                    "It must begin with SELECT or WITH, and hold no semicolon before its end.", false);
        }
        return warehouse.query(Sql.of(query), MOST_ROWS, Long.MAX_VALUE, TIME_LIMIT);
    }

    /** The bare schema of the contract's tables, without anything that the contract says of them. */
    synchronized String ddl() {
        if (ddl == null) {
            try {
                SourceSchema schema = warehouse.schema();
                Set<String> listed = contract.tables().values().stream()
                        .map(table -> Words.fold(table.relation()))
                        .collect(Collectors.toSet());
                ddl = schema.tables().stream()
                        .filter(table -> listed.contains(Words.fold(table.name())))
                        .map(table -> ddl(table, schema.defaultSchema()))
                        .collect(Collectors.joining("\n", "-- " + Words.of(schema.dialect()) + "\n", ""));
            } catch (SourceException e) {
                throw new CommandException("Source `" + contract.name() + "`: " + e.getMessage(), e);
            }
        }
        return ddl;
    }

    static Response.Result resultOf(QueryOutcome.Rows rows) {
        return new Response.Result(rows.columns().size(), rows.rows(), rows.truncated());
    }

    static String faultOf(QueryOutcome outcome) {
        if (outcome instanceof QueryOutcome.Invalid invalid) {
            return invalid.message();
        }
        return outcome instanceof QueryOutcome.TooExpensive costly
                ? costly.message()
                : ((QueryOutcome.Unavailable) outcome).message();
    }

    @Override
    public void close() {
        warehouse.close();
    }

    private static String ddl(SourceTable table, String defaultSchema) {
        var parts = new StringJoiner(", ");
        table.columns().forEach(column -> parts.add(quoted(List.of(column.name())) + " " + column.declaredType()));
        if (!table.primaryKey().isEmpty()) {
            parts.add("PRIMARY KEY (" + quoted(table.primaryKey()) + ")");
        }
        for (SourceTable.Reference key : table.references()) {
            String columns = key.toColumns().isEmpty() ? "" : " (" + quoted(key.toColumns()) + ")";
            parts.add("FOREIGN KEY (" + quoted(key.columns()) + ") REFERENCES " + quoted(List.of(key.toTable()))
                    + columns);
        }
        String schema = table.schema().equals(defaultSchema) ? "" : quoted(List.of(table.schema())) + ".";
        return "CREATE TABLE " + schema + quoted(List.of(table.name())) + " (" + parts + ");";
    }

    private static String quoted(List<String> names) {
        return names.stream().map(SqlNames::quoted).collect(Collectors.joining(", "));
    }
}
