package dev.candor.guard.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a query reads. Once resolved, it is made of joins and {@link Relation}s alone. */
public sealed interface From permits From.Named, From.Derived, From.Invoked, From.Join, Relation {
    record Alias(Identifier name, List<Identifier> columns) {}

    record Named(Expr.Name name, @Nullable Alias alias) implements From {}

    record Derived(Query query, boolean lateral, @Nullable Alias alias, Place at) implements From {}

    record Invoked(
            Expr.Call call, boolean ordinality, @Nullable Alias alias) implements From {}

    /** Resolving turns USING and NATURAL into {@code on}, since the database may hold columns that we do not know. */
    record Join(Kind kind, From left, From right, @Nullable Expr on, List<Identifier> using, boolean natural)
            implements From {}

    enum Kind {
        COMMA,
        CROSS,
        INNER,
        LEFT,
        RIGHT,
        FULL;

        public boolean padsLeft() {
            return this == RIGHT || this == FULL;
        }

        public boolean padsRight() {
            return this == LEFT || this == FULL;
        }
    }
}
