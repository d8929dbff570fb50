package dev.candor.guard.parse;

import dev.candor.guard.dialect.Operator;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import java.util.List;

/** A piece of the draft that JSqlParser carries as a number, and never looks into. */
sealed interface Term {
    /** A literal, a parameter, a star, a keyword among arguments, or a name with its qualifiers. */
    record Value(Expr expr) implements Term {}

    /**
     * An operator.
     *
     * @param detail the type after {@code ::}, or the collation after COLLATE
     */
    record Sign(Operator operator, String detail, Place at) implements Term {
        boolean is(String text) {
            return operator.text().equals(text);
        }
    }

    /** Syntax that is handed over in the shape of a call: casts, arrays, subscripts, intervals, grouping sets. */
    record Shape(Expr.Form form, String operator, Place at) implements Term {}

    /** Stands for nothing. It keeps JSqlParser from taking a bracket after BY for the brackets of the whole list. */
    record Padding() implements Term {}

    record Frame(List<Expr> parts) implements Term {}

    /** The window that another builds on. */
    record Base(Identifier name) implements Term {}
}
