package dev.candor.guard.resolve;

import static java.util.Objects.requireNonNull;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.resolve.Namespace.Entry;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The results of one SELECT, with stars expanded, and the ways in which its other clauses may refer to them. */
final class SelectList {
    private final Resolution resolution;
    private final Engine engine;
    private final boolean outermost;
    private final Names printedNames = new Names();
    private final List<Query.Item> items = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final Map<Identifier, Expr> aliases = new HashMap<>();
    private final Map<Identifier, List<Integer>> byName = new HashMap<>();
    private final List<@Nullable Expr> written = new ArrayList<>();
    private boolean incomplete;

    /** The outermost query's results keep their names even where two are alike. */
    SelectList(Resolution resolution, boolean outermost) {
        this.resolution = resolution;
        this.engine = resolution.engine;
        this.outermost = outermost;
    }

    void add(Query.Item item, Scope scope) {
        if (item.expr() instanceof Expr.Star star && !item.aliased()) {
            expand(star, scope);
            return;
        }
        Expr value = resolution.exprs.resolve(
                item.expr(), engine.has(Trait.ALIASES_IN_SELECT_LIST) ? scope.withAliases(aliases) : scope);
        boolean column = !item.aliased()
                && value instanceof Expr.Read read
                && read.field().identifier().equals(item.name());
        Identifier name = column ? ((Expr.Read) value).field().identifier() : item.name();
        add(name, value, item.expr(), item.aliased() || !engine.has(Trait.ORDERS_BY_WRITTEN_ALIASES_ONLY));
        if (item.aliased()) {
            aliases.merge(name, value, this::sameAlias);
        }
    }

    /** Only SQLite is consistent about which of two it means. */
    private Expr sameAlias(Expr first, Expr second) {
        return engine.has(Trait.ORDERS_BY_WRITTEN_ALIASES_ONLY) || first.equals(second) ? first : Lookup.TWO_ALIASES;
    }

    private void add(Identifier name, Expr value, @Nullable Expr source, boolean sortable) {
        resolution.budget().spend(ExprResolver.COST_OF_COPY);
        if (sortable) {
            byName.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(items.size());
        }
        String printed = outermost ? name.text() : printedNames.unique(name.text());
        fields.add(new Field(name, printed, items.size(), Typing.of(value, resolution.catalog)));
        items.add(new Query.Item(value, Identifier.printed(printed), true));
        written.add(source);
    }

    private void expand(Expr.Star star, Scope scope) {
        List<Relation> relations = scope.columns().relations();
        List<Entry> entries = new ArrayList<>();
        if (star.qualifier().isEmpty()) {
            entries.addAll(scope.columns().entries(resolution.viewer, star.at()));
        } else {
            relations = resolution.exprs.lookup.named(star.qualifier(), relations);
            relations.forEach(one -> entries.addAll(new Namespace.Single(one).entries(resolution.viewer, star.at())));
        }
        if (relations.isEmpty()) {
            throw star.qualifier().isEmpty()
                    ? Halt.syntax("A star needs a FROM.", star.at())
                    : new Halt(Mistakes.unknownQualifier(star.qualifier(), scope));
        }
        exclude(star.excluded(), entries, relations);
        resolution.budget().spend(entries.size());
        for (Entry entry : entries) {
            if (entry.value() instanceof Expr.Read read && resolution.viewer.withholds(read.field())) {
                fields.add(
                        new Field(entry.name(), "", Field.WITHHELD, read.field().facts()));
            } else {
                add(entry.name(), resolution.exprs.lookup.admit(entry.value()), null, true);
            }
        }
        incomplete |= relations.stream().anyMatch(Lookup::isRefused);
    }

    private void exclude(List<Identifier> names, List<Entry> entries, List<Relation> relations) {
        for (Identifier name : names) {
            if (!entries.removeIf(entry -> entry.name().equals(name))) {
                resolution.report(() -> Mistakes.unknownColumn(new Expr.Name(List.of(name)), relations, resolution));
            }
        }
    }

    /** Stops where the results are not known, since anything said of them would be a guess. */
    void requireResults(Place at) {
        if (incomplete) {
            throw new Halt(resolution.findings().get(0));
        }
        if (items.isEmpty() && !fields.isEmpty()) {
            throw new Halt(Mistakes.sensitive(requireNonNull(fields.get(0).column()), at));
        }
        if (items.isEmpty()) {
            throw Halt.unsupported("This star stands for no columns. Select a column or a count.", at);
        }
    }

    /** The result that a bare name in ORDER BY or GROUP BY stands for. */
    Expr.@Nullable Ordinal named(Identifier name) {
        List<Integer> found = byName.getOrDefault(name, List.of());
        if (found.isEmpty()) {
            return null;
        }
        List<Expr> meanings =
                found.stream().map(index -> items.get(index).expr()).distinct().toList();
        if (meanings.size() > 1 && !engine.has(Trait.ORDERS_BY_WRITTEN_ALIASES_ONLY)) {
            resolution.report(() -> Mistakes.ambiguous(name, meanings));
        }
        return new Expr.Ordinal(found.get(0), name.at());
    }

    /** The position of the result that is written just so, or -1. */
    int indexOfWritten(Expr key) {
        resolution.budget().spend(written.size());
        return written.indexOf(key);
    }

    /** The position of the result that has this resolved value, or -1. */
    int indexOfValue(Expr key) {
        resolution.budget().spend(items.size());
        return items.stream().map(Query.Item::expr).toList().indexOf(key);
    }

    List<Query.Item> items() {
        return items;
    }

    Fields fields() {
        return new Fields(fields);
    }

    Map<Identifier, Expr> aliases() {
        return aliases;
    }
}
