package dev.candor.guard.print;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Relation;
import java.util.List;

/** For people: the contract's own names, unquoted, and values in place of parameters. It never runs. */
public record Wording(Engine engine, List<Object> params) implements Style {
    public String of(Expr expr) {
        return Printer.print(expr, engine, this);
    }

    @Override
    public String column(Expr.Read read) {
        return requireNonNullElse(read.field().column(), read).toString();
    }

    @Override
    public String table(Relation relation, Table table) {
        return table.name();
    }

    @Override
    public String alias(Relation relation) {
        return relation.table() == null ? relation.toString() : relation.table().name();
    }

    @Override
    public String placeholder(Expr placeholder, boolean inList) {
        Object value = params.get(((Expr.Parameter) placeholder).number() - 1);
        return value instanceof String text ? Quoting.string(text, engine) : value.toString();
    }
}
