package dev.candor.guard.resolve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.resolve.Namespace.Entry;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Resolves the FROM of one SELECT. */
final class FromResolver {
    record Sources(From from, Namespace columns) {}

    private final Resolution resolution;
    private final Engine engine;
    private final Scope outer;
    private final Set<Identifier> aliases = new HashSet<>();

    FromResolver(Resolution resolution, Scope outer) {
        this.resolution = resolution;
        this.engine = resolution.engine;
        this.outer = outer;
    }

    /** {@code before} is what a lateral item may read. */
    Sources resolve(From from, Namespace before) {
        if (from instanceof From.Join join) {
            return join(join, before);
        }
        Relation relation;
        if (from instanceof From.Named named) {
            relation = named(named);
        } else if (from instanceof From.Derived derived) {
            relation = derived(derived, before);
        } else {
            relation = invoked((From.Invoked) from, before);
        }
        boolean anonymous = from instanceof From.Derived derived && derived.alias() == null;
        if (!anonymous && !aliases.add(relation.name()) && !engine.has(Trait.FLAT_JOINS) && !inOtherSchema(from)) {
            throw Halt.syntax(
                    "Two tables in FROM are named " + relation + ". Give each its own alias.",
                    relation.name().at());
        }
        return new Sources(relation, new Namespace.Single(relation));
    }

    private static boolean inOtherSchema(From from) {
        return from instanceof From.Named named
                && named.alias() == null
                && !named.name().qualifier().isEmpty();
    }

    private Relation named(From.Named named) {
        Expr.Name path = named.name();
        Identifier alias = named.alias() == null ? path.last() : named.alias().name();
        String printed = resolution.aliases.unique(alias.text());
        List<Identifier> columns = columns(named.alias());
        CommonTable common = path.qualifier().isEmpty() ? outer.table(path.last()) : null;
        if (common != null) {
            Relation whole = common.use(alias, printed, path.at());
            return new Relation(
                    alias, printed, whole.source(), resolution.queries.renamed(whole.fields(), columns, false));
        }
        Table table = resolution.catalog.find(path.parts());
        if (table == null || !resolution.viewer.mayRead(table)) {
            boolean known = table != null && resolution.viewer.sees(table);
            resolution.report(() -> known
                    ? Mistakes.uncertified(requireNonNull(table), path.at())
                    : Mistakes.unknownTable(path.parts(), resolution));
            return new Relation(alias, printed, new Relation.Refused(), Fields.NONE);
        }
        if (!columns.isEmpty()) {
            throw Halt.unsupported(
                    "A stored table's columns cannot be renamed by position. Use AS in the select list.", alias.at());
        }
        return new Relation(alias, printed, new Relation.Stored(table), resolution.catalog.fields(table));
    }

    private static List<Identifier> columns(From.@Nullable Alias alias) {
        return alias == null ? List.of() : alias.columns();
    }

    private Relation derived(From.Derived derived, Namespace before) {
        boolean lateral = derived.lateral() || engine.has(Trait.IMPLICIT_LATERAL);
        Resolution.Resolved inner = resolution.queries.nested(derived.query(), lateral ? outer.inner(before) : outer);
        Identifier alias = derived.alias() == null
                ? new Identifier("subquery", "", true, derived.at())
                : derived.alias().name();
        List<Identifier> columns = columns(derived.alias());
        var source = new Relation.Nested(inner.query(), derived.lateral(), !columns.isEmpty());
        Fields fields = resolution.queries.renamed(inner.fields(), columns, true);
        return new Relation(alias, resolution.aliases.unique(alias.text()), source, fields);
    }

    private Relation invoked(From.Invoked invoked, Namespace before) {
        Expr.Call call = resolution.exprs.call(invoked.call(), outer.inner(before));
        Identifier alias = invoked.alias() == null
                ? resolution.catalog.identifier(call.name())
                : invoked.alias().name();
        String printed = resolution.aliases.unique(alias.text());
        SqlFunction function = engine.function(call.name());
        if (function == null) {
            return new Relation(alias, printed, new Relation.Refused(), Fields.NONE);
        }
        if (function.kind() != SqlFunction.Kind.ROWS
                || (call.name().equals("unnest") && call.arguments().size() > 1)) {
            throw Halt.unsupported("Move this call of " + call.name() + " into a select list.", call.at());
        }
        List<Identifier> names = new ArrayList<>(
                function.columns().stream().map(resolution.catalog::identifier).toList());
        if (names.isEmpty()) {
            names.add(
                    engine.has(Trait.ALIAS_NAMES_FUNCTION_COLUMN) ? alias : resolution.catalog.identifier(call.name()));
        }
        if (invoked.ordinality()) {
            names.add(resolution.catalog.identifier("ordinality"));
        }
        Fields fields = resolution.queries.renamed(QueryResolver.untyped(names), columns(invoked.alias()), true);
        return new Relation(alias, printed, new Relation.Generated(call, invoked.ordinality()), fields);
    }

    private Sources join(From.Join join, Namespace before) {
        Sources left = resolve(join.left(), before);
        Sources right = resolve(join.right(), Namespace.Joined.of(before, left.columns(), Map.of(), engine));
        Map<Identifier, Entry> merged = new LinkedHashMap<>();
        List<Expr> equalities = new ArrayList<>();
        for (Identifier name : join.natural() ? shared(left.columns(), right.columns()) : join.using()) {
            Expr leftValue = joinColumn(name, left.columns());
            Expr rightValue = joinColumn(name, right.columns());
            equalities.add(Expr.Operation.infix(leftValue, "=", rightValue));
            Identifier spelling =
                    leftValue instanceof Expr.Read read ? read.field().identifier() : name;
            merged.put(name, new Entry(spelling, merge(join.kind(), leftValue, rightValue)));
        }
        Namespace columns = Namespace.Joined.of(left.columns(), right.columns(), merged, engine);
        Scope around = engine.has(Trait.IMPLICIT_LATERAL) ? outer.inner(before) : outer;
        Expr on;
        if (join.on() == null) {
            on = equalities.isEmpty() ? null : Expr.Operation.and(equalities);
        } else {
            on = engine.has(Trait.FLAT_JOINS) ? join.on() : resolution.exprs.resolve(join.on(), around.inner(columns));
        }
        return new Sources(
                new From.Join(join.kind(), left.from(), right.from(), on, join.using(), join.natural()), columns);
    }

    /** Where ON sees the whole FROM and the aliases, it is resolved last of all. */
    From withConditions(From from, Scope whole) {
        if (!engine.has(Trait.FLAT_JOINS) || !(from instanceof From.Join join)) {
            return from;
        }
        From left = withConditions(join.left(), whole);
        From right = withConditions(join.right(), whole);
        boolean written = !join.natural() && join.using().isEmpty();
        Expr on = written ? resolution.exprs.optional(join.on(), whole) : join.on();
        return new From.Join(join.kind(), left, right, on, join.using(), join.natural());
    }

    private List<Identifier> shared(Namespace left, Namespace right) {
        Set<Identifier> names = new LinkedHashSet<>();
        left.entries(resolution.viewer, Place.NOWHERE).forEach(entry -> names.add(entry.name()));
        resolution.budget().spend(names.size());
        names.retainAll(right.entries(resolution.viewer, Place.NOWHERE).stream()
                .map(Entry::name)
                .collect(Collectors.toSet()));
        return List.copyOf(names);
    }

    private Expr joinColumn(Identifier name, Namespace side) {
        List<Entry> found = new ArrayList<>();
        side.find(name, resolution.viewer, found);
        boolean leftmost = engine.has(Trait.FLAT_JOINS) && found.size() > 1;
        Expr column = resolution.exprs.lookup.one(name, leftmost ? found.subList(0, 1) : found, side.relations());
        if (column == null) {
            resolution.report(() -> Mistakes.unknownColumn(new Expr.Name(List.of(name)), side.relations(), resolution));
        }
        return requireNonNullElse(column, Lookup.REPORTED);
    }

    private static Expr merge(From.Kind kind, Expr left, Expr right) {
        return switch (kind) {
            case FULL -> Expr.Call.scalar("coalesce", List.of(left, right), left.at());
            case RIGHT -> right;
            default -> left;
        };
    }
}
