package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.guard.tree.Sort;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds aggregates over rows that a one-to-many join has repeated. */
final class FanOut {
    private static final Set<String> NOT_VALUES = Set.of("nullif", "round", "trunc");

    /** Rows of {@code repeated} come once for each row of {@code by}. */
    private record Repeat(Relation repeated, Relation by) {}

    private final Inquiry inquiry;

    FanOut(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    void check(Rows rows) {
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
        List<Expr> group = new ArrayList<>(
                call.over() == null ? rows.block.groupKeys() : call.over().partition());
        List<Expr> measured =
                call.withinGroup() ? call.order().stream().map(Sort::key).toList() : call.arguments();
        Repeat repeat = counts ? chasm(rows, measured, group) : repeat(rows, measured, group, !adds(call));
        if (repeat != null) {
            String instead = counts
                    ? "Count DISTINCT keys, or count each"
                    : "Use EXISTS if the join only filters, or aggregate each";
            inquiry.doubt(
                    ViolationCode.FAN_OUT,
                    call.at(),
                    () -> inquiry.show(call) + " takes each row of " + Mention.of(repeat.repeated())
                            + " once for every row of " + Mention.of(repeat.by()) + " that is joined to it. " + instead
                            + " table in a subquery of its own and join those.");
        }
    }

    private static boolean adds(Expr.Call call) {
        return call.name().endsWith("sum")
                || call.name().equals("total")
                || call.name().equals("product");
    }

    /** Counting a parent's column to count its children is common. Across two lists of children it is never meant. */
    private @Nullable Repeat chasm(Rows rows, List<Expr> counted, List<Expr> group) {
        if (rows.relations.size() < 3 || counted.size() != 1 || !(counted.get(0) instanceof Expr.Read)) {
            return null;
        }
        for (Relation relation : rows.relations) {
            if (multiplier(rows, rows.given(group, List.of(relation))) == null) {
                return null;
            }
        }
        return repeat(rows, counted, group, false);
    }

    /** {@code averaged} says that one row, however often it is repeated, gives the right result. */
    private @Nullable Repeat repeat(Rows rows, List<Expr> measured, List<Expr> fixed, boolean averaged) {
        List<Expr.Read> values = new ArrayList<>();
        measured.forEach(expr -> addValues(expr, values));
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
            if (measured.stream().anyMatch(FanOut::summarises)
                    || pinned.stream().anyMatch(FanOut::summarises)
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

    private static boolean summarises(Expr expr) {
        return expr.contains(part -> Expr.isAggregate(part) || Expr.isWindowed(part));
    }

    /** The columns whose values are added up, leaving out those that only decide whether they are. */
    private void addValues(Expr expr, List<Expr.Read> values) {
        if (expr instanceof Expr.Read read) {
            values.add(read);
        } else if (expr instanceof Expr.Operation operation) {
            valueOperands(operation).forEach(operand -> addValues(operand, values));
        } else if (expr instanceof Expr.Call call && !call.arguments().isEmpty()) {
            List<Expr> arguments = call.arguments();
            boolean chooses = call.name().equals("iif") || call.name().equals("if");
            arguments
                    .subList(chooses ? 1 : 0, NOT_VALUES.contains(call.name()) ? 1 : arguments.size())
                    .forEach(argument -> addValues(argument, values));
        }
    }

    private static List<Expr> valueOperands(Expr.Operation operation) {
        if (operation.form() == Expr.Form.CASE || operation.form() == Expr.Form.CASE_OF) {
            return operation.outcomes();
        }
        return Comparisons.isTest(operation) ? List.of() : operation.operands();
    }

    private boolean isRate(Expr.Read read) {
        return read.field().column() != null
                && inquiry.column(read.field().column()).rate();
    }

    /** A relation that the keys show to have many rows for what is known. Where they are silent, none is assumed. */
    private @Nullable Relation multiplier(Rows rows, Known known) {
        for (Rows.Equality equality : rows.equalities()) {
            if (equality.left() instanceof Expr.Read left && equality.right() instanceof Expr.Read right) {
                if (isManySide(left, right, rows, known)) {
                    return left.relation();
                }
                if (isManySide(right, left, rows, known)) {
                    return right.relation();
                }
            }
        }
        return null;
    }

    private boolean isManySide(Expr.Read many, Expr.Read one, Rows rows, Known known) {
        Relation relation = many.relation();
        if (!rows.owns(many) || known.fixes(relation) || !known.fixes(one.relation())) {
            return false;
        }
        if (relation.query() == null || !(relation.query().body() instanceof Query.Compound)) {
            return isKeyed(many, one);
        }
        // Each side of a UNION may have one row for the key, and be told from the others by a label.
        List<Field> fixed = known.fixedFields(relation);
        return inquiry.origins(many).stream()
                .anyMatch(side -> side.expr() instanceof Expr.Read read
                        && isKeyed(read, one)
                        && !side.rows().yieldsOneRow(side.rows().givenResults(fixed)));
    }

    /** Whether the contract's keys speak of this join, so that their failure to fix the row means something. */
    private boolean isKeyed(Expr.Read many, Expr.Read one) {
        ColumnRef column = many.field().column();
        if (column == null) {
            return false;
        }
        Table table = inquiry.catalog.contract().table(column.table());
        boolean partOfKey = table.primaryKey().size() > 1 && table.primaryKey().contains(column.column());
        boolean otherIsKey = one.field().column() != null
                && inquiry.keys.identifies(one.field().column());
        return inquiry.keys.refers(column)
                || partOfKey
                || inquiry.keys.identifies(column)
                || (otherIsKey && !table.primaryKey().isEmpty());
    }
}
