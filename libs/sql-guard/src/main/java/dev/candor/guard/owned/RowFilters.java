package dev.candor.guard.owned;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.RefGraph;
import dev.candor.contract.RefGraph.Hop;
import dev.candor.contract.Role;
import dev.candor.contract.Table;
import dev.candor.guard.parse.SqlParser;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The rows of each table that one role may read: those of its own filter, or those that refer to such rows. */
public final class RowFilters {
    private final Catalog catalog;
    private final Role role;
    private final RefGraph upToFilters;
    private final Map<String, Optional<Owned>> known = new ConcurrentHashMap<>();

    public RowFilters(Catalog catalog, Role role) {
        this.catalog = catalog;
        this.role = role;
        this.upToFilters = graph(List.of());
    }

    /** Nothing if the role sees every row. */
    public Optional<Owned> of(String table) {
        if (role.rowFilters().isEmpty() && role.filterPaths().isEmpty()) {
            return Optional.empty();
        }
        return known.computeIfAbsent(
                table, name -> role.rowFilters().containsKey(name) ? Optional.of(own(name)) : inherited(name));
    }

    private Owned own(String table) {
        try {
            Expr parsed = new SqlParser(catalog.engine())
                    .expression(requireNonNull(role.rowFilters().get(table)));
            return Owned.read(parsed, relation(table), catalog, true);
        } catch (Halt halt) {
            return Owned.Broken.by(halt.finding());
        }
    }

    /** A path ends at the first table with a filter of its own, unless it is told to go on. */
    private RefGraph graph(List<ColumnRef> via) {
        return new RefGraph(catalog.contract().tables().values().stream()
                .flatMap(table -> table.refs().stream())
                .filter(key -> !role.rowFilters().containsKey(key.table()) || named(key, via))
                .toList());
    }

    private static boolean named(ForeignKey key, List<ColumnRef> via) {
        return key.columns().stream().anyMatch(column -> via.contains(new ColumnRef(key.table(), column)));
    }

    /** A table that reaches several filtered tables inherits from all of them. */
    private Optional<Owned> inherited(String table) {
        List<ColumnRef> via = role.filterPaths().getOrDefault(table, List.of());
        RefGraph graph = via.isEmpty() ? upToFilters : graph(via);
        if (!via.isEmpty()
                && role.rowFilters().keySet().stream()
                        .allMatch(to -> graph.paths(table, to, via).isEmpty())) {
            return Optional.of(new Owned.Broken("No path through " + via + " leads to a table with a filter."));
        }
        Relation home = relation(table);
        List<Expr> conditions = new ArrayList<>();
        for (String filtered : role.rowFilters().keySet()) {
            List<List<Hop>> paths = closestPaths(graph, table, filtered, via);
            if (paths.size() > 1) {
                return Optional.of(ambiguous(table, filtered, paths));
            }
            if (!paths.isEmpty()) {
                if (!(own(filtered) instanceof Owned.Sound source)) {
                    return Optional.of(new Owned.Broken("It inherits the faulty filter of " + filtered + "."));
                }
                conditions.add(along(paths.get(0), home, source));
            }
        }
        return conditions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Owned.Sound(home, Expr.Operation.and(conditions)));
    }

    /** The paths that follow {@code via} the furthest. */
    private static List<List<Hop>> closestPaths(RefGraph graph, String from, String to, List<ColumnRef> via) {
        List<List<Hop>> paths = List.of();
        for (int followed = via.size(); followed >= 0 && paths.isEmpty(); followed--) {
            paths = graph.paths(from, to, via.subList(0, followed));
        }
        return paths;
    }

    private static Owned ambiguous(String table, String filtered, List<List<Hop>> paths) {
        List<String> choices = paths.stream().map(path -> "{via: " + path + "}").toList();
        return new Owned.Broken(table + " reaches the filter of " + filtered
                + " by several paths. Give it a filter of its own, or " + Words.list(choices, "or") + ".");
    }

    /** One IN for each hop, so that a NULL reference hides the row and no row is repeated. */
    private Expr along(List<Hop> path, Relation start, Owned.Sound end) {
        Hop hop = path.get(0);
        boolean last = path.size() == 1;
        Relation next = last ? end.home() : relation(hop.target());
        Expr condition = last ? end.expr() : along(path.subList(1, path.size()), next, end);
        List<Expr> here =
                reads(start, hop.backward() ? hop.key().toColumns() : hop.key().columns());
        List<Query.Item> there = reads(
                        next, hop.backward() ? hop.key().columns() : hop.key().toColumns())
                .stream()
                .map(read -> new Query.Item(read, ((Expr.Read) read).field().identifier(), true))
                .toList();
        var permitted = new Expr.Subquery(Query.of(Query.Select.of(there, next, condition)), Place.NOWHERE);
        return Expr.Operation.infix(
                here.size() == 1 ? here.get(0) : Expr.Operation.row(here, Place.NOWHERE), "IN", permitted);
    }

    private List<Expr> reads(Relation relation, List<String> columns) {
        Table table = requireNonNull(relation.table());
        return columns.stream()
                .<Expr>map(column -> new Expr.Read(relation, catalog.field(table, column), Place.NOWHERE))
                .toList();
    }

    private Relation relation(String table) {
        return catalog.relation(catalog.contract().table(table));
    }
}
