package dev.candor.guard.resolve;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Table;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.resolve.Namespace.Entry;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what a name means. Every column that a query reads passes through {@link #admit}. */
final class Lookup {
    /** Stands in for a name that has been reported, so that the rest of the query can be checked. */
    static final Expr REPORTED = new Expr.Constant("NULL", Place.NOWHERE);

    /** What an alias stands for when two different results have it. */
    static final Expr TWO_ALIASES = new Expr.Word("two aliases", Place.NOWHERE);

    private final Resolution resolution;

    Lookup(Resolution resolution) {
        this.resolution = resolution;
    }

    Expr resolve(Expr.Name name, Scope scope) {
        Expr found = find(name, scope);
        if (found != null) {
            return found;
        }
        resolution.report(() -> unknown(name, scope));
        return REPORTED;
    }

    /** Nothing if the name means nothing here, which is not reported. */
    @Nullable
    Expr find(Expr.Name name, Scope innermost) {
        boolean local = true;
        for (Scope scope = innermost; scope != null; scope = scope.outer()) {
            resolution.budget().spend(1 + scope.columns().relations().size());
            Expr found = name.qualifier().isEmpty() ? unqualified(name.last(), scope, local) : qualified(name, scope);
            if (found != null) {
                return found;
            }
            boolean qualifierFound =
                    !named(name.qualifier(), scope.columns().relations()).isEmpty();
            if (qualifierFound && !resolution.engine.has(Trait.QUALIFIER_LOOKS_OUTWARD)) {
                return null;
            }
            local = false;
        }
        return null;
    }

    private @Nullable Expr unqualified(Identifier name, Scope scope, boolean local) {
        List<Entry> found = new ArrayList<>(1);
        scope.columns().find(name, resolution.viewer, found);
        Expr alias = scope.aliases().get(name);
        List<Expr> grouped = scope.grouped();
        if (alias != null
                && (found.isEmpty()
                        || (grouped != null && found.stream().map(Entry::value).noneMatch(grouped::contains)))) {
            return aliased(name, alias, local);
        }
        return one(name, found, scope.columns().relations());
    }

    /** The alias is replaced by what it stands for, so that no column can capture it in the printed SQL. */
    private Expr aliased(Identifier name, Expr meaning, boolean local) {
        if (!local && meaning.summarises()) {
            throw Halt.unsupported("A subquery cannot use the alias of an aggregate. Compute it in a CTE.", name.at());
        }
        if (meaning.equals(TWO_ALIASES)) {
            resolution.report(() -> Mistakes.ambiguous(name, List.of()));
            return REPORTED;
        }
        resolution.exprs.chargeForCopy(meaning);
        return meaning;
    }

    private @Nullable Expr qualified(Expr.Name name, Scope scope) {
        List<Relation> relations = named(name.qualifier(), scope.columns().relations());
        List<Entry> found = new ArrayList<>(1);
        for (Relation relation : relations) {
            new Namespace.Single(relation).find(name.last(), resolution.viewer, found);
        }
        Expr value = one(name.last(), found, relations);
        return value instanceof Expr.Read read ? new Expr.Read(read.relation(), read.field(), name.at()) : value;
    }

    List<Relation> named(List<Identifier> qualifier, List<Relation> relations) {
        if (qualifier.isEmpty()) {
            return List.of();
        }
        List<Relation> named = new ArrayList<>(1);
        List<Identifier> schema = qualifier.subList(0, qualifier.size() - 1);
        for (Relation relation : relations) {
            if (relation.name().equals(qualifier.get(schema.size())) && (schema.isEmpty() || isIn(relation, schema))) {
                named.add(relation);
            }
        }
        return named;
    }

    private boolean isIn(Relation relation, List<Identifier> schema) {
        Table table = relation.table();
        return table == null ? isRefused(relation) : resolution.catalog.inSchema(table, schema);
    }

    @Nullable
    Expr one(Identifier name, List<Entry> found, List<Relation> searched) {
        if (found.isEmpty()) {
            return searched.stream().anyMatch(Lookup::isRefused) ? REPORTED : null;
        }
        if (found.size() > 1 && !(resolution.engine.has(Trait.FIRST_DUPLICATE_WINS) && inOneRelation(found))) {
            resolution.report(() ->
                    Mistakes.ambiguous(name, found.stream().map(Entry::value).toList()));
            return REPORTED;
        }
        return admit(found.get(0).value());
    }

    private static boolean inOneRelation(List<Entry> found) {
        long relations = found.stream()
                .flatMap(entry -> entry.value().reads().stream())
                .map(Expr.Read::relation)
                .distinct()
                .count();
        return relations == 1;
    }

    static boolean isRefused(Relation relation) {
        return relation.source() instanceof Relation.Refused;
    }

    /** The merged column of a join was admitted when it was joined on. */
    Expr admit(Expr column) {
        if (!(column instanceof Expr.Read read)) {
            return column;
        }
        if (resolution.viewer.withholds(read.field())) {
            resolution.report(
                    () -> Mistakes.sensitive(requireNonNull(read.field().column()), read.at()));
            return REPORTED;
        }
        read.relation().use(read.field());
        return read;
    }

    private Finding unknown(Expr.Name name, Scope scope) {
        List<Relation> inSight = scope.relationsInSight();
        if (!name.qualifier().isEmpty()) {
            List<Relation> named = named(name.qualifier(), inSight);
            return named.isEmpty()
                    ? Mistakes.unknownQualifier(name.qualifier(), scope)
                    : Mistakes.unknownColumn(name, named, resolution);
        }
        boolean row = !resolution.engine.has(Trait.MINIMAL_SQL)
                && !named(name.parts(), inSight).isEmpty();
        return row ? Mistakes.wholeRow(name.last()) : Mistakes.unknownColumn(name, inSight, resolution);
    }
}
