package dev.candor.guard.meaning;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Table;
import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.guard.tree.Sort;
import dev.candor.message.ViolationCode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds aggregates over rows that a join has repeated. */
final class FanOut implements Check {
    /** Rows of {@code repeated} come once for each row of {@code by}. */
    private record Repeat(Relation repeated, Relation by) {}

    private final Inquiry inquiry;
    private final Multipliers multipliers;
    private final LooseJoins looseJoins;

    FanOut(Inquiry inquiry) {
        this.inquiry = inquiry;
        this.multipliers = new Multipliers(inquiry);
        this.looseJoins = new LooseJoins(inquiry, multipliers);
    }

    @Override
    public void select(Rows rows) {
        for (Expr result : rows.block.results()) {
            result.walk(part -> {
                if (part instanceof Expr.Call call && !call.distinct()) {
                    check(rows, call);
                }
            });
        }
    }

    private void check(Rows rows, Expr.Call call) {
        boolean counts = call.name().equals("count") && call.over() == null;
        if (call.kind() != SqlFunction.Kind.ADDITIVE && !counts) {
            return;
        }
        if (call.over() != null && rows.grouped()) {
            return;
        }
        List<Expr> group =
                call.over() == null ? rows.block.groupKeys() : call.over().partition();
        List<Expr> measured =
                call.withinGroup() ? call.order().stream().map(Sort::key).toList() : call.arguments();
        if (counts) {
            report(call, repeatInCount(rows, measured, group), "Count DISTINCT keys, or count each");
        } else {
            Repeat repeat = adds(call) ? repeatInSum(rows, measured, group) : repeat(rows, measured, group, true);
            report(call, repeat, "Use EXISTS if the join only filters, or aggregate each");
        }
    }

    private void report(Expr.Call call, @Nullable Repeat repeat, String instead) {
        if (repeat != null) {
            inquiry.doubt(
                    ViolationCode.FAN_OUT,
                    call.at(),
                    () -> inquiry.show(call) + " takes each row of " + Mention.of(repeat.repeated())
                            + " once for every row of " + Mention.of(repeat.by()) + " that is joined to it. " + instead
                            + " table in a subquery of its own and join those.");
        }
    }

    private @Nullable Relation multiplier(Rows rows, Known known) {
        Relation byKeys = multipliers.find(rows, known);
        return byKeys != null ? byKeys : looseJoins.find(rows, known);
    }

    private @Nullable Repeat repeatInSum(Rows rows, List<Expr> summed, List<Expr> group) {
        Repeat whole = repeat(rows, summed, group, false);
        return whole == null && summed.size() == 1 && summed.get(0) instanceof Expr.Operation terms
                ? repeatedTerm(rows, terms, group)
                : whole;
    }

    /** {@code SUM(a - b)} is {@code SUM(a) - SUM(b)}. Only a declared amount is doubted, since a day or a cost may well repeat. */
    private @Nullable Repeat repeatedTerm(Rows rows, Expr term, List<Expr> group) {
        if (term instanceof Expr.Operation sum && (sum.is("+") || sum.is("-"))) {
            Repeat first = repeatedTerm(rows, sum.first(), group);
            return first != null ? first : repeatedTerm(rows, sum.last(), group);
        }
        boolean amount = term instanceof Expr.Read read
                && read.field().column() != null
                && read.field().facts().unit() != null;
        return amount ? repeat(rows, List.of(term), group, false) : null;
    }

    private static boolean adds(Expr.Call call) {
        return call.name().endsWith("sum")
                || call.name().equals("total")
                || call.name().equals("product");
    }

    /** Counting a parent's column to count its children is common. Across two lists of children it is never meant. */
    private @Nullable Repeat repeatInCount(Rows rows, List<Expr> counted, List<Expr> group) {
        if (rows.relations.size() < 2) {
            return null;
        }
        if (counted.size() != 1 || !(counted.get(0) instanceof Expr.Read read)) {
            return counted.stream().allMatch(expr -> expr.reads().isEmpty()) ? repeatInCountOfRows(rows, group) : null;
        }
        if (rows.relations.size() > 2 && repeatsEach(rows, group)) {
            return repeat(rows, counted, group, false);
        }
        if (!rows.owns(read) || rows.givenGroup().fixes(read.relation())) {
            return null;
        }
        Relation by = looseJoins.find(rows, rows.given(group, List.of(read.relation())));
        return by == null ? null : new Repeat(read.relation(), by);
    }

    private boolean repeatsEach(Rows rows, List<Expr> group) {
        return rows.relations.stream()
                .allMatch(relation -> multiplier(rows, rows.given(group, List.of(relation))) != null);
    }

    /** A CROSS JOIN, or a table joined to itself, is there to make pairs, and {@code COUNT(*)} counts those. */
    private @Nullable Repeat repeatInCountOfRows(Rows rows, List<Expr> group) {
        if (rows.block.joins().stream().anyMatch(join -> join.kind() == From.Kind.CROSS)) {
            return null;
        }
        Repeat first = null;
        for (Relation relation : rows.relations) {
            Relation by = looseJoins.find(rows, rows.given(group, List.of(relation)));
            if (by == null || !differentTables(relation, by)) {
                return null;
            }
            first = requireNonNullElse(first, new Repeat(relation, by));
        }
        return first;
    }

    private static boolean differentTables(Relation one, Relation other) {
        Table first = one.table();
        Table second = other.table();
        return first != null && second != null && !first.name().equals(second.name());
    }

    /** {@code averaged} says that one row, however often it is repeated, gives the right result. */
    private @Nullable Repeat repeat(Rows rows, List<Expr> measured, List<Expr> fixed, boolean averaged) {
        List<Expr.Read> values = Measured.in(measured);
        values.removeIf(read -> !rows.owns(read));
        boolean ratesOnly = values.stream().allMatch(this::isRate);
        if (ratesOnly || (averaged && values.stream().allMatch(rows.given(fixed, List.of())::fixes))) {
            return null;
        }
        Set<Relation> sources =
                values.stream().map(Expr.Read::relation).collect(Collectors.toCollection(LinkedHashSet::new));
        Relation by = multiplier(rows, rows.given(fixed, sources));
        if (by != null) {
            return new Repeat(values.get(0).relation(), by);
        }
        return sources.size() == 1 ? repeatWithin(rows, values, fixed, averaged) : null;
    }

    /** Follows the values into the subquery that they come from. */
    private @Nullable Repeat repeatWithin(Rows rows, List<Expr.Read> values, List<Expr> fixed, boolean averaged) {
        Relation source = values.get(0).relation();
        Query query = source.query();
        if (query == null || Uniqueness.limitedToOne(query, inquiry)) {
            return null;
        }
        List<Field> fixedFields = rows.given(fixed, List.of()).fixedFields(source);
        for (Rows inner : inquiry.branches(query)) {
            List<Expr> measured = values.stream()
                    .map(read -> inner.item(read.field().position()))
                    .toList();
            List<Expr> pinned = fixedFields.stream()
                    .map(field -> inner.item(field.position()))
                    .toList();
            if (measured.stream().anyMatch(Expr::summarises)
                    || pinned.stream().anyMatch(Expr::summarises)
                    || inner.select.qualify() != null) {
                continue;
            }
            List<Relation> sources = measured.stream()
                    .flatMap(expr -> expr.reads().stream())
                    .map(Expr.Read::relation)
                    .toList();
            boolean merges = inner.grouped()
                    || inner.select.distinct()
                    || !inner.select.distinctOn().isEmpty();
            boolean once =
                    (merges && inner.yieldsOneRow(inner.given(pinned, sources))) || Uniqueness.removesRepeats(query);
            Repeat repeat = once ? null : repeat(inner, measured, pinned, averaged);
            if (repeat != null) {
                return repeat;
            }
        }
        return null;
    }

    private boolean isRate(Expr.Read read) {
        return read.field().column() != null
                && inquiry.column(read.field().column()).rate();
    }
}
