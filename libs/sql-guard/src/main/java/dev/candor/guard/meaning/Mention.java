package dev.candor.guard.meaning;

import dev.candor.contract.Table;
import dev.candor.guard.tree.Relation;

/** Names a relation in a message. */
final class Mention {
    private Mention() {}

    static String of(Relation relation) {
        Table table = relation.table();
        if (table == null) {
            return relation.toString();
        }
        return table.relation().equalsIgnoreCase(relation.toString())
                ? table.name()
                : table.name() + " (" + relation + ")";
    }
}
