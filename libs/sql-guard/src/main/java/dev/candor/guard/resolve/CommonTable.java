package dev.candor.guard.resolve;

import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import org.jspecify.annotations.Nullable;

/** A table of a WITH. A recursive one is in scope before it is whole: its columns are known once its anchor is. */
final class CommonTable {
    private final String printed;
    private @Nullable Fields fields;
    private @Nullable Query query;
    private boolean recursive;

    CommonTable(String printed) {
        this.printed = printed;
    }

    void anchor(Fields anchorFields) {
        fields = anchorFields;
    }

    void finish(Fields wholeFields, Query whole) {
        fields = wholeFields;
        query = whole;
    }

    Relation use(Identifier alias, String printedAlias, Place at) {
        if (fields == null) {
            throw Halt.unsupported(
                    "A table of WITH is used before it is defined. Put it earlier or, if it is meant to read a stored"
                            + " table of the same name, rename it.",
                    at);
        }
        recursive |= query == null;
        return new Relation(alias, printedAlias, new Relation.Common(printed, query), fields);
    }

    String printed() {
        return printed;
    }

    boolean recursive() {
        return recursive;
    }
}
