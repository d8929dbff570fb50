package dev.candor.guard.resolve;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Relation;
import dev.candor.message.ViolationCode;
import java.util.List;

/** Refuses aggregates and windows where no engine takes them, so that the author hears of it before anything runs. */
final class Placement {
    private final Resolution resolution;
    private final List<Relation> relations;

    private Placement(Resolution resolution, Block block) {
        this.resolution = resolution;
        this.relations = block.relations();
    }

    static void check(Block block, Resolution resolution) {
        var placement = new Placement(resolution, block);
        block.conditions().forEach(condition -> placement.requireOneRow(condition, "WHERE or ON"));
        block.groupKeys().forEach(key -> placement.requireOneRow(key, "GROUP BY"));
        for (Expr result : block.results()) {
            result.walk(part -> {
                if (placement.aggregatesHere(part)) {
                    part.children().forEach(argument -> placement.requireOneRow(argument, "another aggregate"));
                }
            });
        }
    }

    /** An aggregate of an outer query's columns belongs to that query, and is a constant in this one. */
    private boolean aggregatesHere(Expr expr) {
        if (!Expr.isAggregate(expr)) {
            return false;
        }
        List<Expr.Read> reads = expr.reads();
        return reads.isEmpty() || reads.stream().anyMatch(read -> relations.contains(read.relation()));
    }

    private void requireOneRow(Expr expr, String where) {
        expr.walk(part -> {
            if (part instanceof Expr.Call call && (call.over() != null || aggregatesHere(call))) {
                String message = call.name() + " cannot stand in " + where + ". Compute it in a subquery"
                        + (call.over() == null ? ", or test it in HAVING." : ", and use its result.");
                resolution.report(() -> new Finding(ViolationCode.SYNTAX, message, call.at()));
            }
        });
    }
}
