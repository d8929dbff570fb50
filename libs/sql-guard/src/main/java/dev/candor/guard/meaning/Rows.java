package dev.candor.guard.meaning;

import static java.util.Objects.requireNonNull;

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
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows that one SELECT reads, and which of their values fix which others. */
final class Rows {
    private static final Set<String> EQUALITIES = Set.of("=", "IS", "IS NOT DISTINCT FROM");
    private static final Set<String> RANKINGS = Set.of("row_number", "rank", "dense_rank");

    record Equality(Expr left, Expr right) {}

    final Block block;
    final Query.Select select;
    final List<Relation> relations;
    final List<Expr.Call> aggregates = new ArrayList<>();

    private final Inquiry inquiry;
    private final List<Equality> equalities = new ArrayList<>();
    private final List<Relation> unmatched = new ArrayList<>();
    private final Map<List<Integer>, Known> byResults = new HashMap<>();

    Rows(Block block, Inquiry inquiry) {
        this.block = block;
        this.select = block.select();
        this.relations = block.relations();
        this.inquiry = inquiry;
        block.conditions().forEach(condition -> addEqualities(condition, equalities));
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
            inquiry.budget.spend(equalities.size() + relations.size());
            boolean joinedOn = equalities.stream()
                    .anyMatch(equality -> read.equals(equality.left()) || read.equals(equality.right()));
            if (joinedOn || (column != null && !inquiry.keys.nullable(column))) {
                unmatched.add(read.relation());
            }
        }
    }

    private boolean isAboutOuterQuery(Expr.Call call) {
        List<Expr.Read> reads = call.reads();
        return !reads.isEmpty() && reads.stream().noneMatch(this::owns);
    }

    /** The equalities that a condition implies. Those of an OR are the ones that all its sides have. */
    static void addEqualities(Expr condition, List<Equality> found) {
        if (!(condition instanceof Operation operation) || operation.form() != Expr.Form.INFIX) {
            return;
        }
        if (operation.is("AND")) {
            operation.operands().forEach(operand -> addEqualities(operand, found));
        } else if (operation.is("OR")) {
            found.addAll(common(operation.operands()));
        } else if (operation.is("IN")
                && operation.last() instanceof Operation list
                && list.operands().size() == 1) {
            found.add(new Equality(operation.first(), list.first()));
        } else if (EQUALITIES.contains(operation.operator())) {
            found.addAll(pairs(operation.first(), operation.last()));
        }
    }

    private static List<Equality> pairs(Expr left, Expr right) {
        if (right instanceof Operation other
                && other.form() == Expr.Form.PREFIX
                && other.operator().equals("ANY")) {
            return List.of();
        }
        if (left instanceof Operation one
                && right instanceof Operation other
                && one.form() == Expr.Form.ROW
                && other.form() == Expr.Form.ROW) {
            return IntStream.range(
                            0, Math.min(one.operands().size(), other.operands().size()))
                    .mapToObj(i ->
                            new Equality(one.operands().get(i), other.operands().get(i)))
                    .toList();
        }
        return List.of(new Equality(left, right));
    }

    private static Set<Equality> common(List<Expr> alternatives) {
        Set<Equality> shared = null;
        for (Expr alternative : alternatives) {
            List<Equality> own = new ArrayList<>();
            addEqualities(alternative, own);
            if (shared == null) {
                shared = new LinkedHashSet<>(own);
            }
            shared.retainAll(new HashSet<>(own));
        }
        return requireNonNull(shared);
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
        if (select.distinct() && select.items().stream().map(Query.Item::expr).allMatch(known::fixes)) {
            return true;
        }
        if (select.items().stream()
                .map(Query.Item::expr)
                .anyMatch(item -> known.fixes(item) && ranksWithin(item, known))) {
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
