package dev.candor.guard.meaning;

import dev.candor.contract.Table;
import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Values and rows that are the same throughout some set of joined rows. */
final class Known {
    private final Rows source;
    private final Inquiry inquiry;
    private final Set<Expr> values;
    private final Set<Relation> rows;
    private final Map<Relation, Integer> fieldsTried = new HashMap<>();

    Known(Rows source, Inquiry inquiry, Collection<Expr> values, Collection<Relation> rows) {
        this.source = source;
        this.inquiry = inquiry;
        this.values = new HashSet<>(values);
        this.rows = new HashSet<>(rows);
    }

    boolean fixes(Expr expr) {
        inquiry.budget.spend(1);
        if (expr instanceof Expr.Read read) {
            return rows.contains(read.relation()) || values.contains(read) || !source.owns(read);
        }
        if (values.contains(expr)) {
            return true;
        }
        if (expr instanceof Expr.Call call && call.kind() != SqlFunction.Kind.SCALAR) {
            return false;
        }
        for (Expr part :
                expr instanceof Expr.Subquery subquery ? inquiry.outerReads(subquery.query()) : expr.children()) {
            if (!fixes(part)) {
                return false;
            }
        }
        return true;
    }

    boolean fixes(Relation relation) {
        return rows.contains(relation);
    }

    List<Relation> unfixed() {
        return source.relations.stream()
                .filter(relation -> !rows.contains(relation))
                .toList();
    }

    /** A cast or a collation seldom makes two keys alike. */
    boolean learn(Expr from, Expr value) {
        Expr bare = value.uncast();
        return !fixes(bare) && fixes(from) && values.add(bare);
    }

    boolean learn(Relation relation) {
        if (rows.contains(relation)) {
            return false;
        }
        List<Field> fixed = fixedFields(relation);
        Table table = relation.table();
        if (table != null) {
            return identify(table, fixed) && rows.add(relation);
        }
        Query query = relation.query();
        boolean fresh = !Objects.equals(fieldsTried.put(relation, fixed.size()), fixed.size());
        return query != null && (fresh || !inquiry.outerReads(relation).isEmpty()) && learn(relation, query, fixed);
    }

    List<Field> fixedFields(Relation relation) {
        inquiry.budget.spend(relation.used().size());
        List<Field> fixed = new ArrayList<>();
        for (Field field : relation.used()) {
            if (values.contains(new Expr.Read(relation, field, Place.NOWHERE))) {
                fixed.add(field);
            }
        }
        return fixed;
    }

    /** The fields that are fixed, or of which some function is, as a day's is by grouping on its month. */
    List<Field> narrowedFields(Relation relation) {
        Set<Field> narrowed = new LinkedHashSet<>();
        for (Expr value : values) {
            List<Expr.Read> reads = inquiry.reads(value);
            if (reads.stream().allMatch(read -> read.relation().equals(relation))) {
                reads.forEach(read -> narrowed.add(read.field()));
            }
        }
        return List.copyOf(narrowed);
    }

    private boolean identify(Table table, List<Field> fixed) {
        if (fixed.isEmpty()) {
            return false;
        }
        List<String> names = fixed.stream().map(Field::name).toList();
        return inquiry.keys.unique(table).stream().anyMatch(names::containsAll);
    }

    private boolean learn(Relation relation, Query query, List<Field> fixed) {
        if (!inquiry.outerReads(relation).stream().allMatch(this::fixes)) {
            return false;
        }
        if (Uniqueness.limitedToOne(query, inquiry) || Uniqueness.distinctIn(query, relation, fixed)) {
            return rows.add(relation);
        }
        if (!(query.body() instanceof Query.Select body)) {
            return false;
        }
        Rows inner = inquiry.rows(body);
        Known inside = inner.givenResults(fixed);
        if (inner.yieldsOneRow(inside)) {
            return rows.add(relation);
        }
        boolean learnt = false;
        for (Field field : relation.used()) {
            learnt |= inside.fixes(inner.item(field.position()))
                    && values.add(new Expr.Read(relation, field, Place.NOWHERE));
        }
        return learnt;
    }
}
