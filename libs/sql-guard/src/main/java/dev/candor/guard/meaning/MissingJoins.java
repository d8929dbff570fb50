package dev.candor.guard.meaning;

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
import java.util.Set;

/** Finds tables that no condition connects. */
final class MissingJoins implements Check {
    private final Inquiry inquiry;

    MissingJoins(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public void select(Rows rows) {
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
        List<String> joins =
                table == null || other == null ? List.of() : DeclaredJoins.near(table.name(), other.name(), inquiry);
        inquiry.doubt(
                ViolationCode.MISSING_JOIN,
                () -> new Finding(
                                ViolationCode.MISSING_JOIN,
                                message,
                                loose.name().at())
                        .suggesting(joins));
    }
}
