package dev.candor.answerer.source;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.Ruling;
import dev.candor.message.Sql;
import java.util.List;

/**
 * One approved query, and how much of its result is wanted.
 *
 * @param shown the SQL as the trail shows it
 * @param jdbc the same SQL as the driver takes it
 */
public record Read(
        Purpose purpose,
        Sql shown,
        Sql jdbc,
        List<String> tables,
        List<ColumnRef> citations,
        int maxRows,
        long maxBytes) {

    public enum Purpose {
        ANSWER,
        LOOKUP,
        PROFILE
    }

    public static Read of(Purpose purpose, Ruling.Approved query, int maxRows, long maxBytes) {
        return new Read(purpose, query.printed(), query.jdbc(), query.tables(), query.citations(), maxRows, maxBytes);
    }

    /** Another form of this query, which the guard printed from the same tree. */
    public Read as(Sql form) {
        return new Read(purpose, form, form, tables, citations, maxRows, maxBytes);
    }
}
