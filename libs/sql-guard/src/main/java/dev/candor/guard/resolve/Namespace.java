package dev.candor.guard.resolve;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The columns that a FROM makes visible. */
sealed interface Namespace {
    /** A column as a star or an unqualified name finds it. */
    record Entry(Identifier name, Expr value) {}

    /** Adds each column with this name. More than one is an ambiguity. */
    default void find(Identifier name, Viewer viewer, List<Entry> found) {}

    /** In the order that a star lists them. */
    default List<Entry> entries(Viewer viewer, Place at) {
        return List.of();
    }

    List<Relation> relations();

    record Empty() implements Namespace {
        @Override
        public List<Relation> relations() {
            return List.of();
        }
    }

    record QualifiedOnly(Relation relation) implements Namespace {
        @Override
        public List<Relation> relations() {
            return List.of(relation);
        }
    }

    record Single(Relation relation) implements Namespace {
        @Override
        public void find(Identifier name, Viewer viewer, List<Entry> found) {
            add(relation.fields().named(name), viewer, name.at(), found);
        }

        @Override
        public List<Entry> entries(Viewer viewer, Place at) {
            List<Entry> entries = new ArrayList<>();
            add(relation.fields().all(), viewer, at, entries);
            return entries;
        }

        private void add(List<Field> fields, Viewer viewer, Place at, List<Entry> entries) {
            for (Field field : fields) {
                if (viewer.sees(field)) {
                    entries.add(new Entry(field.identifier(), new Expr.Read(relation, field, at)));
                }
            }
        }

        @Override
        public List<Relation> relations() {
            return List.of(relation);
        }
    }

    /**
     * Two sides of a join.
     *
     * @param merged the columns of USING, each of which stands for its namesakes on both sides
     */
    record Joined(
            Namespace left,
            Namespace right,
            Map<Identifier, Entry> merged,
            boolean mergedFirst,
            List<Relation> relations)
            implements Namespace {

        static Namespace of(Namespace left, Namespace right, Map<Identifier, Entry> merged, Engine engine) {
            List<Relation> relations = new ArrayList<>(left.relations());
            relations.addAll(right.relations());
            return new Joined(left, right, merged, engine.has(Trait.MERGED_COLUMNS_FIRST), relations);
        }

        @Override
        public void find(Identifier name, Viewer viewer, List<Entry> found) {
            Entry shared = merged.get(name);
            if (shared != null) {
                found.add(shared);
            } else {
                left.find(name, viewer, found);
                right.find(name, viewer, found);
            }
        }

        @Override
        public List<Entry> entries(Viewer viewer, Place at) {
            List<Entry> entries = new ArrayList<>(mergedFirst ? merged.values() : List.of());
            for (Entry entry : left.entries(viewer, at)) {
                if (!mergedFirst || !merged.containsKey(entry.name())) {
                    entries.add(merged.getOrDefault(entry.name(), entry));
                }
            }
            for (Entry entry : right.entries(viewer, at)) {
                if (!merged.containsKey(entry.name())) {
                    entries.add(entry);
                }
            }
            return entries;
        }
    }
}
