package dev.candor.guard.meaning;

import dev.candor.contract.Access;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The checks for SQL that would run, and probably give a wrong answer. Each doubts only what the contract gives it grounds to. */
public final class Meaning {
    private final Catalog catalog;
    private final Keys keys;
    private final Labels labels;

    public Meaning(Catalog catalog) {
        this.catalog = catalog;
        this.keys = new Keys(catalog.contract());
        this.labels = new Labels(catalog);
    }

    public List<Finding> doubts(
            Resolution resolution,
            Resolution.Resolved result,
            Access access,
            List<Object> params,
            Set<ViolationCode> waived) {
        var inquiry = new Inquiry(catalog, keys, resolution, access, params, waived);
        var joins = new Joins(inquiry);
        var contradictions = new Contradictions(inquiry);
        List<Consumer<Rows>> ofSelects = List.of(
                new FanOut(inquiry)::check, new Grouping(inquiry)::check, joins::missing, contradictions::check);
        List<Consumer<Expr.Operation>> ofOperations = List.of(
                joins::offKey,
                new AllowedValues(inquiry)::check,
                new Comparisons(inquiry)::check,
                contradictions::check,
                new NotIn(inquiry)::check);
        var division = new Division(inquiry);
        var outerColumns = new OuterColumns(inquiry);
        for (Block block : resolution.blocks()) {
            Rows rows = inquiry.rows(block.select());
            ofSelects.forEach(check -> check.accept(rows));
            for (Expr expr : block.expressions()) {
                if (!resolution.isRowCount(block)) {
                    division.check(expr);
                }
                outerColumns.check(expr);
                expr.walk(part -> {
                    if (part instanceof Expr.Operation operation
                            && !operation.operands().isEmpty()) {
                        ofOperations.forEach(check -> check.accept(operation));
                    }
                });
            }
        }
        resolution.compounds().forEach(joins::offKey);
        labels.check(result, resolution, inquiry);
        return inquiry.findings();
    }
}
