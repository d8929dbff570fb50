package dev.candor.guard.meaning;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Access;
import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.print.Wording;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.resolve.Typing;
import dev.candor.guard.tree.Budget;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the checks of meaning share while they look at one statement. */
final class Inquiry {
    private static final int MOST_FINDINGS = 10;

    final Catalog catalog;
    final Engine engine;
    final Keys keys;
    final Budget budget;
    final Resolution resolution;

    private final Access access;
    private final List<Object> params;
    private final Set<ViolationCode> waived;
    private final IdentityHashMap<Query.Select, Rows> bySelect = new IdentityHashMap<>();
    private final IdentityHashMap<Query, List<Expr.Read>> correlations = new IdentityHashMap<>();
    private final Map<String, Finding> findings = new LinkedHashMap<>();

    Inquiry(
            Catalog catalog,
            Keys keys,
            Resolution resolution,
            Access access,
            List<Object> params,
            Set<ViolationCode> waived) {
        this.catalog = catalog;
        this.engine = catalog.engine();
        this.keys = keys;
        this.budget = resolution.budget();
        this.resolution = resolution;
        this.access = access;
        this.params = params;
        this.waived = waived;
        resolution.blocks().forEach(block -> bySelect.put(block.select(), new Rows(block, this)));
    }

    Rows rows(Query.Select select) {
        return requireNonNull(bySelect.get(select));
    }

    List<Rows> branches(Query query) {
        return query.branches().stream().map(this::rows).toList();
    }

    /** What an expression reads of the queries that it stands in, through its subqueries too. */
    List<Expr.Read> reads(Expr expr) {
        List<Expr.Read> reads = new ArrayList<>();
        expr.walk(part -> {
            if (part instanceof Expr.Read read) {
                reads.add(read);
            } else if (part instanceof Expr.Subquery subquery) {
                reads.addAll(outerReads(subquery.query()));
            }
        });
        budget.spend(1 + reads.size());
        return reads;
    }

    /** What a lateral subquery or function reads of the tables beside it. */
    List<Expr.Read> outerReads(Relation relation) {
        if (relation.source() instanceof Relation.Generated generated) {
            return reads(generated.call());
        }
        return relation.source() instanceof Relation.Nested nested ? outerReads(nested.query()) : List.of();
    }

    List<Expr.Read> outerReads(Query query) {
        List<Expr.Read> known = correlations.get(query);
        if (known != null) {
            return known;
        }
        Set<Expr.Read> outer = new LinkedHashSet<>();
        if (query.body() instanceof Query.Values values) {
            values.rows().forEach(row -> row.forEach(cell -> outer.addAll(reads(cell))));
        }
        for (Rows branch : branches(query)) {
            List<Expr.Read> all = new ArrayList<>();
            branch.block.expressions().forEach(expr -> all.addAll(reads(expr)));
            branch.relations.forEach(relation -> all.addAll(outerReads(relation)));
            all.removeIf(read -> branch.relations.contains(read.relation()));
            outer.addAll(all);
        }
        correlations.put(query, List.copyOf(outer));
        return List.copyOf(outer);
    }

    /** What the field of a subquery or CTE stands for, in each SELECT that yields it. */
    record Origin(Rows rows, Expr expr) {}

    List<Origin> origins(Expr.Read read) {
        Query query = read.relation().query();
        budget.spend(1);
        return query == null ? List.of() : origins(query, read.field().position());
    }

    List<Origin> origins(Query query, int position) {
        List<Rows> branches = branches(query);
        budget.spend(branches.size());
        return branches.stream()
                .filter(rows -> position < rows.select.items().size())
                .map(rows -> new Origin(rows, rows.item(position)))
                .toList();
    }

    ColumnType type(Expr expr) {
        Object value = expr instanceof Expr.Parameter ? constant(expr) : null;
        if (value == null) {
            expr.walk(part -> budget.spend(1));
            return Typing.of(expr, catalog).type();
        }
        if (value instanceof String) {
            return ColumnType.TEXT;
        }
        return value instanceof Long || value instanceof Integer ? ColumnType.INTEGER : ColumnType.DECIMAL;
    }

    @Nullable
    Object constant(Expr expr) {
        return Operands.constant(expr, params);
    }

    List<Object> params() {
        return params;
    }

    Column column(ColumnRef column) {
        return catalog.contract().column(column);
    }

    boolean mayMention(Table table) {
        return access.sees(table);
    }

    boolean mayMention(ColumnRef column) {
        return access.mayRead(column);
    }

    /** A part of the query, short enough for a message. */
    String show(Expr expr) {
        return StringUtils.abbreviate(new Wording(engine, params).of(expr), 120);
    }

    /** The finding is only worded if it will be shown. */
    void doubt(ViolationCode code, Supplier<Finding> finding) {
        if (!waived.contains(code) && findings.size() < MOST_FINDINGS) {
            budget.spend(1000);
            Finding found = finding.get();
            findings.putIfAbsent(found.message(), found);
        }
    }

    void doubt(ViolationCode code, Place at, Supplier<String> message) {
        doubt(code, () -> new Finding(code, message.get(), at));
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }
}
