package dev.candor.guard.meaning;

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
    private final Multipliers multipliers;

    FanOut(Inquiry inquiry) {
        this.inquiry = inquiry;
        this.multipliers = new Multipliers(inquiry);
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
        Repeat repeat = counts
                ? chasm(rows, measured, group)
                : adds(call) ? repeatInSum(rows, measured, group) : repeat(rows, measured, group, true);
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
    private @Nullable Repeat chasm(Rows rows, List<Expr> counted, List<Expr> group) {
        if (rows.relations.size() < 3 || counted.size() != 1 || !(counted.get(0) instanceof Expr.Read)) {
            return null;
        }
        for (Relation relation : rows.relations) {
            if (multipliers.find(rows, rows.given(group, List.of(relation))) == null) {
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
        Relation by = multipliers.find(rows, rows.given(fixed, sources));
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
        return operation.isTest() ? List.of() : operation.operands();
    }

    private boolean isRate(Expr.Read read) {
        return read.field().column() != null
                && inquiry.column(read.field().column()).rate();
    }
}
