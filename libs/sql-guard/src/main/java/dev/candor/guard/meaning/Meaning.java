package dev.candor.guard.meaning;

import dev.candor.contract.Access;
import dev.candor.contract.Metric;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The checks for SQL that would run, and probably give a wrong answer. Each doubts only what the contract gives it grounds to. */
public final class Meaning {
    private final Catalog catalog;
    private final Keys keys;
    private final List<Function<Inquiry, Check>> checks;

    public Meaning(Catalog catalog) {
        this.catalog = catalog;
        this.keys = new Keys(catalog.contract());
        Map<String, Metric> metrics = Labels.metricsByName(catalog.contract());
        this.checks = List.of(
                FanOut::new,
                BareColumns::new,
                SingleRowGroups::new,
                MissingJoins::new,
                OffKeyJoins::new,
                AllowedValues::new,
                TypeMismatches::new,
                PointlessComparisons::new,
                Contradictions::new,
                NotIn::new,
                Division::new,
                OuterColumns::new,
                inquiry -> new Labels(inquiry, metrics));
    }

    public List<Finding> doubts(
            Resolution resolution,
            Resolution.Resolved result,
            Access access,
            List<Object> params,
            Set<ViolationCode> waived) {
        var inquiry = new Inquiry(catalog, keys, resolution, access, params, waived);
        List<Check> all = checks.stream().map(check -> check.apply(inquiry)).toList();
        for (Block block : resolution.blocks()) {
            select(inquiry.rows(block.select()), all);
        }
        for (Check check : all) {
            resolution.compounds().forEach(check::compound);
            check.result(result);
        }
        return inquiry.findings();
    }

    private static void select(Rows rows, List<Check> checks) {
        List<Expr> expressions = rows.block.expressions();
        List<Expr.Operation> operations = rows.block.operations();
        for (Check check : checks) {
            check.select(rows);
            for (Expr expr : expressions) {
                check.expression(expr, rows);
            }
            for (Expr.Operation operation : operations) {
                check.operation(operation);
            }
        }
    }
}
