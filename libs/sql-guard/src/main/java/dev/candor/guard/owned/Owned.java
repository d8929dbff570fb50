package dev.candor.guard.owned;

import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.resolve.Viewer;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Relation;
import dev.candor.text.Suggestions;
import java.util.List;

/** SQL that the contract's owner wrote about one table: a row filter, or a column's {@code expr}. */
public sealed interface Owned {
    /** {@code expr} reads the table as {@code home}. */
    record Sound(Relation home, Expr expr) implements Owned {}

    /** Whatever needs it is refused. */
    record Broken(String reason) implements Owned {
        static Broken by(Finding finding) {
            return new Broken(finding.message() + Suggestions.didYouMean(finding.didYouMean()));
        }
    }

    /** Resolves an expression over one row, which may hold claims only if it is a filter. */
    static Owned read(Expr parsed, Relation home, Catalog catalog, boolean filter) {
        var resolution = new Resolution(catalog, Viewer.OWNER);
        Expr expr = resolution.expression(parsed, List.of(home));
        if (!resolution.findings().isEmpty()) {
            return Broken.by(resolution.findings().get(0));
        }
        if (expr.contains(part -> part instanceof Expr.Call call && call.kind() != SqlFunction.Kind.SCALAR)) {
            return new Broken("It must be about one row, with no aggregate, window or function that yields rows.");
        }
        if (resolution.placeholders().stream()
                .anyMatch(placeholder -> !filter || placeholder instanceof Expr.Parameter)) {
            return new Broken(filter ? "Name a claim as :name, not by number." : "It cannot take parameters.");
        }
        return new Sound(home, expr);
    }
}
