package dev.candor.guard.resolve;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Relation;
import dev.candor.message.ViolationCode;
import dev.candor.text.Suggestions;
import dev.candor.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Words the violations of policy. Nothing that the viewer may not see is named or suggested. */
final class Mistakes {
    private static final int MOST_LISTED = 60;

    private Mistakes() {}

    static Finding unknownTable(List<Identifier> path, Resolution resolution) {
        Identifier name = path.get(path.size() - 1);
        List<Table> near = resolution.catalog.tablesNear(name.text(), resolution.viewer);
        String written = Identifier.dotted(path);
        String message = "The table " + written + " is not in the contract."
                + quoting(name, near.stream().map(Table::relation).toList());
        return new Finding(ViolationCode.UNKNOWN_TABLE, message, path.get(0).at())
                .about(written)
                .suggesting(near.stream().map(Table::name).toList());
    }

    static Finding uncertified(Table table, Place at) {
        String message = "The table " + table.name() + " is " + Words.of(table.trust()) + ", so it cannot be read.";
        return new Finding(ViolationCode.UNCERTIFIED, message, at).about(table.name());
    }

    static Finding sensitive(ColumnRef column, Place at) {
        String message = column + " is sensitive. It cannot be shown, nor used to filter, join, group, sort or count.";
        return new Finding(ViolationCode.PII, message, at).about(column);
    }

    static Finding unknownColumn(Expr.Name name, List<Relation> searched, Resolution resolution) {
        List<Expr.Read> readable = new ArrayList<>();
        for (Relation relation : searched) {
            for (Field field : relation.fields().all()) {
                if (resolution.viewer.sees(field) && !resolution.viewer.withholds(field)) {
                    readable.add(new Expr.Read(relation, field, name.at()));
                }
            }
        }
        Identifier wanted = name.last();
        List<Expr.Read> near =
                Suggestions.near(wanted.text(), readable, read -> read.field().name());
        List<String> places = searched.stream()
                .map(Mistakes::label)
                .distinct()
                .limit(MOST_LISTED)
                .toList();
        String message = "The column " + wanted.text() + " is not in the contract"
                + (places.isEmpty() ? "." : " for " + Words.list(places, "or") + ".")
                + quoting(wanted, near.stream().map(read -> read.field().name()).toList())
                + (wanted.doubleQuoted() && name.qualifier().isEmpty() ? " If it is a string, use single quotes." : "");
        boolean oneTable = places.size() == 1;
        return new Finding(ViolationCode.UNKNOWN_COLUMN, message, name.at())
                .about(oneTable ? places.get(0) + "." + wanted.text() : wanted.text())
                .suggesting(labels(near))
                .among(readable.size() > MOST_LISTED ? List.of() : labels(readable));
    }

    private static String quoting(Identifier written, List<String> near) {
        return near.stream()
                .filter(name -> name.equalsIgnoreCase(written.text()) && !name.equals(written.text()))
                .map(name -> " Case matters in this database: write \"" + name + "\", with the quotes.")
                .findFirst()
                .orElse("");
    }

    static Finding unknownQualifier(List<Identifier> qualifier, Scope scope) {
        List<String> inSight = scope.relationsInSight().stream()
                .map(Relation::toString)
                .distinct()
                .toList();
        String written = Identifier.dotted(qualifier);
        String message = "Nothing in FROM is named " + written + ". Join that table, or use its alias if it has one.";
        return new Finding(
                        ViolationCode.UNKNOWN_TABLE, message, qualifier.get(0).at())
                .suggesting(Suggestions.near(written, inSight))
                .among(inSight);
    }

    static Finding wholeRow(Identifier name) {
        String message = name.text() + " is a whole row, which may hold columns that are not in the contract."
                + " Name the columns, as in " + name.text() + ".column.";
        return new Finding(ViolationCode.UNSUPPORTED, message, name.at());
    }

    static Finding ambiguous(Identifier name, List<Expr> meanings) {
        List<String> choices = meanings.stream()
                .filter(Expr.Read.class::isInstance)
                .map(Object::toString)
                .distinct()
                .toList();
        String message = "More than one column is named " + name.text() + ". Qualify it, or give each its own alias.";
        return new Finding(ViolationCode.AMBIGUOUS_COLUMN, message, name.at()).suggesting(choices);
    }

    static Finding forbiddenFunction(Expr.Call call, Engine engine) {
        String message = "The function " + call.name() + " is not among those allowed on this database."
                + engine.insteadOfCall(call.name());
        return new Finding(ViolationCode.FORBIDDEN_FUNCTION, message, call.at())
                .suggesting(Suggestions.near(call.name(), engine.functionNames()));
    }

    private static String label(Relation relation) {
        return relation.table() == null ? relation.toString() : relation.table().name();
    }

    private static List<String> labels(List<Expr.Read> reads) {
        return reads.stream()
                .map(read -> label(read.relation()) + "." + read.field().name())
                .distinct()
                .toList();
    }
}
