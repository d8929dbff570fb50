package dev.candor.answerer.source;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.guard.Ruling;
import dev.candor.message.Sql;
import dev.candor.metrics.Rulebook;
import dev.candor.warehouse.QueryOutcome;
import java.util.Optional;

/** Runs the answerer's own queries, for profiles and look-ups. They go through the guard like any other. */
public record OwnQueries(Access access, RecordedReader reader, Read.Purpose purpose) {

    /** The rows, or nothing when the guard, the database or a limit stopped the query. */
    public Optional<QueryOutcome.Rows> run(Sql sql, int maxRows, long maxBytes) {
        Ruling ruling = Rulebook.of(access.contract()).guard().checkPolicy(access, sql);
        if (ruling instanceof Ruling.Approved approved
                && reader.read(Read.of(purpose, approved, maxRows, maxBytes)) instanceof QueryOutcome.Rows rows) {
            return Optional.of(rows);
        }
        return Optional.empty();
    }

    /** The column's table, for a FROM clause. */
    public String from(ColumnRef column) {
        Table table = access.contract().table(column.table());
        return SqlNames.qualified(table.schema(), table.relation()) + " AS t";
    }

    /** The column, in a query over {@link #from}. */
    public String name(ColumnRef column) {
        return "t." + SqlNames.quoted(column.column());
    }

    /** The column as a metric query reads it: an enum or any other type of the engine's own counts as its text. */
    public String asDimension(ColumnRef column) {
        boolean opaque = access.contract().column(column).type() == ColumnType.OTHER;
        return opaque ? "CAST(" + name(column) + " AS TEXT)" : name(column);
    }
}
