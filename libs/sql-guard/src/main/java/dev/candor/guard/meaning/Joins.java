package dev.candor.guard.meaning;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds tables that are matched on the wrong columns, or not at all. */
final class Joins {
    private static final int MOST_SUGGESTED = 3;
    private static final Set<String> MATCHES = Set.of("=", "<>", "IN", "NOT IN", "IS", "IS NOT DISTINCT FROM");

    private final Inquiry inquiry;

    Joins(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    void offKey(Operation operation) {
        boolean quantified = operation.last() instanceof Operation any
                && any.form() == Expr.Form.PREFIX
                && any.first() instanceof Expr.Subquery;
        Expr right = quantified ? ((Operation) operation.last()).first() : operation.last();
        if (operation.form() != Expr.Form.INFIX || !MATCHES.contains(operation.operator())) {
            return;
        }
        List<Expr> lefts = operation.first() instanceof Operation row && row.form() == Expr.Form.ROW
                ? row.operands()
                : List.of(operation.first());
        for (int i = 0; i < lefts.size(); i++) {
            if (right instanceof Expr.Subquery subquery) {
                for (Inquiry.Origin origin : inquiry.origins(subquery.query(), i)) {
                    offKey(lefts.get(i), requireNonNullElse(Uniqueness.extremeOf(origin.expr()), origin.expr()));
                }
            } else if (!operation.is("<>")) {
                List<Expr> rights = ValueTest.members(right);
                for (Expr other : lefts.size() == 1
                        ? rights
                        : rights.stream().skip(i).limit(1).toList()) {
                    offKey(lefts.get(i), other);
                }
            }
        }
    }

    /** UNION ALL may well list keys of several kinds side by side. The others compare them. */
    void offKey(Query.Compound compound) {
        for (int i = 0; i < compound.operators().size(); i++) {
            boolean compares = !compound.operators().get(i).equals("UNION ALL");
            if (compares
                    && compound.operands().get(i).body() instanceof Query.Select left
                    && compound.operands().get(i + 1).body() instanceof Query.Select right) {
                for (int column = 0; column < left.items().size() && !isLabelled(left, right); column++) {
                    offKey(
                            left.items().get(column).expr(),
                            right.items().get(column).expr());
                }
            }
        }
    }

    /** As in {@code SELECT 'order', id … UNION SELECT 'refund', id …}, where no two rows can be alike. */
    private boolean isLabelled(Query.Select left, Query.Select right) {
        inquiry.budget.spend(left.items().size());
        return IntStream.range(0, left.items().size())
                .anyMatch(i -> left.items().get(i).expr() instanceof Expr.Text one
                        && right.items().get(i).expr() instanceof Expr.Text other
                        && !one.equals(other));
    }

    private void offKey(Expr one, Expr other) {
        if (!(one.uncast() instanceof Expr.Read left && other.uncast() instanceof Expr.Read right)) {
            return;
        }
        ColumnRef first = left.field().column();
        ColumnRef second = right.field().column();
        if (first != null && second != null && inquiry.keys.differentEntities(first, second)) {
            inquiry.doubt(
                    ViolationCode.JOIN_OFF_KEY,
                    () -> new Finding(
                                    ViolationCode.JOIN_OFF_KEY,
                                    first + " and " + second
                                            + " are keys of different things, so they match only by chance."
                                            + " Match a reference with the key that it refers to, through other tables if need be.",
                                    left.at())
                            .suggesting(references(first.table(), second.table())));
        }
    }

    /** The declared joins between two tables or, with none, those that leave either. */
    private List<String> references(String one, String other) {
        Contract contract = inquiry.catalog.contract();
        List<ForeignKey> leaving = Stream.of(one, other)
                .distinct()
                .flatMap(table -> contract.table(table).refs().stream())
                .toList();
        List<ForeignKey> between = leaving.stream()
                .filter(key -> key.toTable().equals(key.table().equals(one) ? other : one))
                .toList();
        return (between.isEmpty() ? leaving : between)
                .stream()
                        .map(this::condition)
                        .flatMap(Optional::stream)
                        .limit(MOST_SUGGESTED)
                        .toList();
    }

    private Optional<String> condition(ForeignKey key) {
        var condition = new StringJoiner(" AND ");
        for (int i = 0; i < key.columns().size(); i++) {
            var from = new ColumnRef(key.table(), key.columns().get(i));
            var to = new ColumnRef(key.toTable(), key.toColumns().get(i));
            if (!inquiry.mayMention(from) || !inquiry.mayMention(to)) {
                return Optional.empty();
            }
            condition.add(from + " = " + to);
        }
        return Optional.of(condition.toString());
    }

    void missing(Rows rows) {
        if (rows.relations.size() < 2) {
            return;
        }
        List<Set<Object>> links = links(rows);
        Set<Object> reached = null;
        for (Relation relation : rows.relations) {
            if (reached != null && !reached.contains(relation) && !needsNoJoin(relation, rows)) {
                // Where keys pick one row of each table, the pair is all that is asked for.
                if (!rows.given(List.of(), List.of()).unfixed().isEmpty()) {
                    report(rows.relations.stream().filter(reached::contains).toList(), relation, rows);
                }
                return;
            }
            if (reached == null && !needsNoJoin(relation, rows)) {
                reached = reach(relation, links);
            }
        }
    }

    /** Each set is what one condition ties together. The queries around this one count as one thing. */
    private List<Set<Object>> links(Rows rows) {
        List<Set<Object>> links = new ArrayList<>();
        rows.block.conditions().stream()
                .filter(condition -> !escapesJoin(condition, rows))
                .forEach(condition -> links.add(sources(inquiry.reads(condition), rows)));
        for (Relation relation : rows.relations) {
            Set<Object> lateral = sources(inquiry.outerReads(relation), rows);
            lateral.add(relation);
            links.add(lateral);
        }
        for (From.Join join : rows.block.joins()) {
            if (join.kind() == From.Kind.CROSS
                    || (join.on() != null && inquiry.reads(join.on()).isEmpty())) {
                Relation right = Block.relations(join.right()).get(0);
                rows.relations.subList(0, rows.relations.indexOf(right)).stream()
                        .filter(earlier -> !needsNoJoin(earlier, rows))
                        .reduce((earlier, later) -> later)
                        .ifPresent(nearest -> links.add(Set.of(nearest, right)));
            }
        }
        links.removeIf(link -> link.size() < 2);
        return links;
    }

    /** As in {@code a.k = b.k AND b.x = 1 OR b.x = 2}, where the last test was meant to be under the AND. */
    private boolean escapesJoin(Expr condition, Rows rows) {
        if (!(condition instanceof Operation either && either.is("OR"))) {
            return false;
        }
        Set<Expr.Read> keys = new HashSet<>();
        for (Expr side : either.operands()) {
            List<Expr> tests = side.conjuncts();
            tests.stream()
                    .filter(test -> tests.size() > 1 && matchesKeys(test))
                    .forEach(test -> keys.addAll(test.reads()));
        }
        return !keys.isEmpty()
                && either.operands().stream()
                        .map(inquiry::reads)
                        .anyMatch(reads -> sources(reads, rows).size() == 1
                                && reads.stream().noneMatch(keys::contains));
    }

    private boolean matchesKeys(Expr test) {
        return test instanceof Operation equality
                && equality.is("=")
                && equality.first() instanceof Expr.Read left
                && left.field().column() != null
                && equality.last() instanceof Expr.Read right
                && right.field().column() != null
                && inquiry.keys.sameEntity(left.field().column(), right.field().column());
    }

    private static Set<Object> sources(List<Expr.Read> reads, Rows rows) {
        Set<Object> sources = new HashSet<>();
        reads.forEach(read -> sources.add(rows.owns(read) ? read.relation() : rows));
        return sources;
    }

    private Set<Object> reach(Relation start, List<Set<Object>> links) {
        Set<Object> reached = new HashSet<>(List.of(start));
        for (int before = 0; before < reached.size(); ) {
            before = reached.size();
            inquiry.budget.spend(links.size());
            links.stream().filter(link -> !Collections.disjoint(link, reached)).forEach(reached::addAll);
        }
        return reached;
    }

    /** A series or a list of values is there to be paired with everything. */
    private static boolean needsNoJoin(Relation relation, Rows rows) {
        if (relation.table() != null) {
            return false;
        }
        Query query = relation.query();
        return query == null || query.body() instanceof Query.Values || rows.isOneRow(relation);
    }

    private void report(List<Relation> joined, Relation loose, Rows rows) {
        boolean escaped = rows.block.conditions().stream().anyMatch(condition -> escapesJoin(condition, rows));
        Table table = loose.table();
        String message = "No condition connects " + Mention.of(loose) + " with " + Mention.of(joined.get(0))
                + ", so every row of one is paired with every row of the other. "
                + (escaped
                        ? "One side of an OR escapes the join, since AND binds tighter: put the OR in brackets."
                        : "Join them on their keys or, if that is meant, write CROSS JOIN.");
        Table other = joined.get(0).table();
        inquiry.doubt(
                ViolationCode.MISSING_JOIN,
                () -> new Finding(
                                ViolationCode.MISSING_JOIN,
                                message,
                                loose.name().at())
                        .suggesting(
                                table == null || other == null ? List.of() : references(table.name(), other.name())));
    }
}
