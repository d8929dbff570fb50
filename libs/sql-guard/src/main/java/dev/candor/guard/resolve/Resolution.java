package dev.candor.guard.resolve;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Budget;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The reading of one statement: who reads it, what is wrong with it so far, and the parts that it is made of. */
public final class Resolution {
    /** More would not help an author, and each costs a search for suggestions. */
    private static final int MOST_FINDINGS = 10;

    final Catalog catalog;
    final Engine engine;
    final Viewer viewer;
    final Names aliases = new Names();
    final Names commonTables;
    final QueryResolver queries = new QueryResolver(this);
    final ExprResolver exprs = new ExprResolver(this);

    private final Budget budget = new Budget();
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private final List<Block> blocks = new ArrayList<>();
    private final List<Query.Compound> compounds = new ArrayList<>();
    private final List<Expr> placeholders = new ArrayList<>();
    private final Set<ColumnRef> withheld = new LinkedHashSet<>();
    private final Set<Query.Body> rowCounts = Collections.newSetFromMap(new IdentityHashMap<>());
    private int reports;

    public Resolution(Catalog catalog, Viewer viewer) {
        this.catalog = catalog;
        this.engine = catalog.engine();
        this.viewer = viewer;
        this.commonTables = new Names(catalog::namesTable);
    }

    /** A resolved query and its results. */
    public record Resolved(Query query, Fields fields) {}

    public Resolved query(Query draft) {
        Resolved resolved = queries.outermost(draft);
        noteWithheld(resolved.fields());
        return resolved;
    }

    /**
     * Resolves an expression that stands alone.
     *
     * @param tables the owner of unqualified names, then any others that qualified names may read
     */
    public Expr expression(Expr draft, List<Relation> tables) {
        Relation home = tables.get(0);
        aliases.unique(home.printed());
        Scope outer = Scope.ROOT;
        for (Relation other : tables.subList(1, tables.size())) {
            outer = outer.inner(new Namespace.QualifiedOnly(other));
        }
        return exprs.resolve(draft, outer.inner(new Namespace.Single(home)));
    }

    /** The home table, then each other table that qualifies a name in the expression. */
    public List<Relation> tablesNamedIn(Expr draft, Table home) {
        Map<String, Relation> tables = new LinkedHashMap<>(Map.of(home.name(), catalog.relation(home)));
        draft.walk(part -> {
            Table table = part instanceof Expr.Name name && !name.qualifier().isEmpty()
                    ? catalog.findAnywhere(name.qualifier())
                    : null;
            if (table != null) {
                tables.computeIfAbsent(table.name(), unused -> catalog.relation(table));
            }
        });
        return List.copyOf(tables.values());
    }

    /** A name for a CTE that hides no other table. */
    public String freshTableName(String wanted) {
        return commonTables.unique(wanted);
    }

    /** The finding is only worked out if there is room for it. */
    void report(Supplier<Finding> finding) {
        if (reports++ < 2 * MOST_FINDINGS && findings.size() < MOST_FINDINGS) {
            Finding found = finding.get();
            findings.putIfAbsent(found.message(), found);
        }
    }

    void add(Block block) {
        blocks.add(block);
    }

    void add(Query.Compound compound) {
        compounds.add(compound);
    }

    void noteRowCount(Query.Body subquery) {
        rowCounts.add(subquery);
    }

    /** Whether the SELECT is the subquery of a LIMIT or an OFFSET. */
    public boolean isRowCount(Block block) {
        return rowCounts.contains(block.select());
    }

    void notePlaceholder(Expr parameterOrClaim) {
        placeholders.add(parameterOrClaim);
    }

    void noteWithheld(Fields fields) {
        for (Field field : fields.all()) {
            if (field.position() == Field.WITHHELD) {
                withheld.add(requireNonNull(field.column()));
            }
        }
    }

    public Budget budget() {
        return budget;
    }

    public List<Finding> findings() {
        return new ArrayList<>(findings.values());
    }

    /** Every SELECT, inner ones first. */
    public List<Block> blocks() {
        return blocks;
    }

    public List<Query.Compound> compounds() {
        return compounds;
    }

    /** Each parameter and claim, as often as it is written. */
    public List<Expr> placeholders() {
        return placeholders;
    }

    /** The columns that a star would have brought to the result, had the caller been allowed them. */
    public List<ColumnRef> withheld() {
        return List.copyOf(withheld);
    }
}
