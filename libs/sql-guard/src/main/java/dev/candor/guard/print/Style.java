package dev.candor.guard.print;

import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Relation;

/** How the leaves of a tree are written, which is all that differs between the printer's uses. */
public interface Style {
    String column(Expr.Read read);

    /** What a stored table is read from, without its alias. */
    String table(Relation relation, Table table);

    /** A parameter or a claim. {@code inList} says that several values would do. */
    String placeholder(Expr placeholder, boolean inList);

    default String alias(Relation relation) {
        return SqlNames.quoted(relation.printed());
    }

    default String operator(String symbol) {
        return symbol;
    }

    /** Whether the table is read through a subquery. */
    default boolean wraps(Relation relation) {
        return false;
    }
}
