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
import java.util.function.Function;

/** Runs the answerer's own queries, for profiles and look-ups. They go through the guard like any other. */
public record OwnQueries(Access access, Function<Read, QueryOutcome> reader, Read.Purpose purpose) {

    /** A query that the guard refuses comes back as an invalid one. */
    public QueryOutcome run(Sql sql, int maxRows, long maxBytes) {
        Ruling ruling = Rulebook.of(access.contract()).guard().checkPolicy(access, sql);
        return ruling instanceof Ruling.Approved approved
                ? reader.apply(Read.of(purpose, approved, maxRows, maxBytes))
                : new QueryOutcome.Invalid(ruling.verdict().violations().get(0).message(), false);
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
