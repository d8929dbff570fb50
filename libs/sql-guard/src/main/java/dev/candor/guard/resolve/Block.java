package dev.candor.guard.resolve;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.guard.tree.Sort;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One resolved SELECT, with the ORDER BY that belongs to it. The checks of meaning look at one at a time. */
public record Block(Query.Select select, List<Sort> order) {
    public List<Relation> relations() {
        List<Relation> relations = new ArrayList<>();
        collect(select.from(), relations, new ArrayList<>());
        return relations;
    }

    public List<From.Join> joins() {
        List<From.Join> joins = new ArrayList<>();
        collect(select.from(), new ArrayList<>(), joins);
        return joins;
    }

    public static List<Relation> relations(From from) {
        List<Relation> relations = new ArrayList<>();
        collect(from, relations, new ArrayList<>());
        return relations;
    }

    private static void collect(@Nullable From from, List<Relation> relations, List<From.Join> joins) {
        if (from instanceof From.Join join) {
            collect(join.left(), relations, joins);
            collect(join.right(), relations, joins);
            joins.add(join);
        } else if (from instanceof Relation relation) {
            relations.add(relation);
        }
    }

    /** The conjuncts of WHERE. */
    public List<Expr> filters() {
        return select.where() == null ? List.of() : select.where().conjuncts();
    }

    /** The conjuncts of WHERE and of every ON. */
    public List<Expr> conditions() {
        List<Expr> all = new ArrayList<>(filters());
        for (From.Join join : joins()) {
            if (join.on() != null) {
                all.addAll(join.on().conjuncts());
            }
        }
        return all;
    }

    /** What is worked out after grouping. */
    public List<Expr> results() {
        List<Expr> all = new ArrayList<>(select.distinctOn());
        select.items().forEach(item -> all.add(item.expr()));
        order.forEach(sort -> all.add(sort.key()));
        if (select.having() != null) {
            all.add(select.having());
        }
        if (select.qualify() != null) {
            all.add(select.qualify());
        }
        return all;
    }

    public List<Expr> expressions() {
        List<Expr> all = results();
        all.addAll(conditions());
        all.addAll(select.groupBy());
        return all;
    }

    /** The operations in all its expressions, short of subqueries. An empty row or array is none. */
    public List<Expr.Operation> operations() {
        List<Expr.Operation> operations = new ArrayList<>();
        for (Expr expr : expressions()) {
            expr.walk(part -> {
                if (part instanceof Expr.Operation operation
                        && !operation.operands().isEmpty()) {
                    operations.add(operation);
                }
            });
        }
        return operations;
    }

    /** Everything that is grouped by, in any grouping set. */
    public List<Expr> groupKeys() {
        List<Expr> keys = new ArrayList<>();
        select.groupBy().forEach(key -> addKeys(key, keys));
        return keys;
    }

    private void addKeys(Expr key, List<Expr> keys) {
        if (key instanceof Expr.Operation set && (set.form() == Expr.Form.GROUPING || set.form() == Expr.Form.ROW)) {
            set.operands().forEach(member -> addKeys(member, keys));
        } else {
            keys.add(select.behind(key));
        }
    }

    public boolean hasGroupingSets() {
        for (Expr key : select.groupBy()) {
            if (key instanceof Expr.Operation set && set.form() == Expr.Form.GROUPING) {
                return true;
            }
        }
        return false;
    }
}
