package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that one SELECT reads, and which of their values fix which others. */
final class Rows {

    private static final Set<String> RANKINGS = Set.of("row_number", "rank", "dense_rank");

    final Block block;
    final Query.Select select;
    final List<Relation> relations;
    final List<Expr.Call> aggregates = new ArrayList<>();

    private final Inquiry inquiry;
    private final List<Equality> equalities = new ArrayList<>();
    private final List<Relation> unmatched = new ArrayList<>();
    private final Map<List<Integer>, Known> byResults = new HashMap<>();
    private @Nullable Known byGroup;

    Rows(Block block, Inquiry inquiry) {
        this.block = block;
        this.select = block.select();
        this.relations = block.relations();
        this.inquiry = inquiry;
        block.conditions().forEach(condition -> equalities.addAll(Equality.impliedBy(condition)));
        block.filters().forEach(this::noteAntiJoin);
        for (Expr result : block.results()) {
            result.walk(part -> {
                if (part instanceof Expr.Call call && call.aggregates() && !isAboutOuterQuery(call)) {
                    aggregates.add(call);
                }
            });
        }
    }

    /** {@code LEFT JOIN b ON b.k = a.k WHERE b.k IS NULL} keeps only rows that have no b, so b repeats none. */
    private void noteAntiJoin(Expr filter) {
        if (filter instanceof Operation test
                && test.operator().equals("IS NULL")
                && test.first() instanceof Expr.Read read
                && pads(read.relation())) {
            ColumnRef column = read.field().column();
            List<Expr> conditions = block.conditions();
            inquiry.budget.spend(conditions.size() + relations.size());
            boolean joinedOn = conditions.stream()
                    .anyMatch(condition -> condition instanceof Operation on
                            && on.form() == Expr.Form.INFIX
                            && on.operands().contains(read));
            if (joinedOn || (column != null && !inquiry.keys.nullable(column))) {
                unmatched.add(read.relation());
            }
        }
    }

    private boolean isAboutOuterQuery(Expr.Call call) {
        List<Expr.Read> reads = call.reads();
        return !reads.isEmpty() && reads.stream().noneMatch(this::owns);
    }

    List<Equality> equalities() {
        return equalities;
    }

    boolean owns(Expr.Read read) {
        return relations.contains(read.relation());
    }

    boolean grouped() {
        return !select.groupBy().isEmpty() || !aggregates.isEmpty();
    }

    Expr item(int position) {
        return select.items().get(position).expr();
    }

    /** Whether an outer join may fill the relation's columns with NULL. */
    boolean pads(Relation relation) {
        return block.joins().stream()
                .anyMatch(join ->
                        (join.kind().padsLeft() && Block.relations(join.left()).contains(relation))
                                || (join.kind().padsRight()
                                        && Block.relations(join.right()).contains(relation)));
    }

    /** All that follows from knowing these values, and which row of each of these relations is meant. */
    Known given(Collection<Expr> values, Collection<Relation> rows) {
        var known = new Known(
                this,
                inquiry,
                values,
                Stream.concat(rows.stream(), unmatched.stream()).toList());

        boolean learnt = true;
        while (learnt) {
            inquiry.budget.spend(1 + equalities.size() + relations.size());
            learnt = false;
            for (Equality equality : equalities) {
                learnt |= known.learn(equality.left(), equality.right())
                        || known.learn(equality.right(), equality.left());
            }
            for (Relation relation : relations) {
                learnt |= known.learn(relation);
            }
        }
        return known;
    }

    /** What is the same throughout a group. */
    Known givenGroup() {
        if (byGroup == null) {
            byGroup = given(block.groupKeys(), List.of());
        }
        return byGroup;
    }

    /** What follows from knowing these results. Kept, since CTEs that each use the last twice would ask without end. */
    Known givenResults(List<Field> fields) {
        List<Integer> positions = fields.stream().map(Field::position).sorted().toList();
        Known known = byResults.get(positions);
        if (known == null) {
            known = given(positions.stream().map(this::item).toList(), List.of());
            byResults.put(positions, known);
        }
        return known;
    }

    /** Whether the relation has one row at most, whatever the conditions on it. */
    boolean isOneRow(Relation relation) {
        var known = new Known(this, inquiry, List.of(), List.of());
        return known.learn(relation) && known.fixes(relation);
    }

    /** The conditions that every row meets, which those of an outer join are not. */
    List<Expr> strictConditions() {
        List<Expr> conditions = new ArrayList<>(block.filters());
        for (From.Join join : block.joins()) {
            if (join.on() != null && !join.kind().padsLeft() && !join.kind().padsRight()) {
                conditions.addAll(join.on().conjuncts());
            }
        }
        return conditions;
    }

    /** Whether what is known leaves one row of the result at most. */
    boolean yieldsOneRow(Known known) {
        if (!select.distinctOn().isEmpty()
                && select.distinctOn().stream().map(select::behind).allMatch(known::fixes)) {
            return true;
        }
        if (select.distinct() && select.values().stream().allMatch(known::fixes)) {
            return true;
        }
        if (select.values().stream().anyMatch(item -> known.fixes(item) && ranksWithin(item, known))) {
            return true;
        }
        if (select.qualify() instanceof Operation test && test.is("=") && ranksWithin(test.first(), known)) {
            return true;
        }
        return grouped()
                ? block.groupKeys().stream().allMatch(known::fixes)
                : known.unfixed().isEmpty();
    }

    private static boolean ranksWithin(Expr expr, Known known) {
        return expr instanceof Expr.Call call
                && RANKINGS.contains(call.name())
                && call.over() != null
                && call.over().partition().stream().allMatch(known::fixes);
    }
}
