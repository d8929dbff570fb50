package dev.candor.guard.meaning;

import dev.candor.contract.Contract;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.guard.parse.SqlParser;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.resolve.Viewer;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Halt;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a result that bears the name of a contract's metric, and is something else. */
final class Labels implements Check {
    private final Inquiry inquiry;
    private final Catalog catalog;
    private final Map<String, Metric> byName;

    Labels(Inquiry inquiry, Map<String, Metric> byName) {
        this.inquiry = inquiry;
        this.catalog = inquiry.catalog;
        this.byName = byName;
    }

    static Map<String, Metric> metricsByName(Contract contract) {
        Map<String, Metric> byName = new HashMap<>();
        contract.metrics().values().forEach(metric -> byName.put(plain(metric.label()), metric));
        contract.metrics().values().forEach(metric -> byName.put(plain(metric.name()), metric));
        return byName;
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    @Override
    public void result(Resolution.Resolved result) {
        for (Field field : byName.isEmpty() ? List.<Field>of() : result.fields().yielded()) {
            Metric metric = byName.get(plain(field.name()));
            boolean ownName =
                    field.column() != null && plain(field.column().column()).equals(plain(field.name()));
            if (metric != null && !ownName) {
                var expected = new Definition(metric);
                for (Inquiry.Origin origin : inquiry.origins(result.query(), field.position())) {
                    if (!expected.isComputedBy(origin)) {
                        inquiry.doubt(
                                ViolationCode.FALSE_LABEL, field.identifier().at(), () -> expected.complaint(field));
                    }
                }
            }
        }
    }

    /** A metric as a formula, with the filters that it needs. */
    private final class Definition {
        private final Metric metric;
        private final Formulas formulas;
        private final List<Expr> filters = new ArrayList<>();
        private final List<Expr.Read> reads = new ArrayList<>();
        private final List<Table> tables = new ArrayList<>();
        private final @Nullable String formula;

        Definition(Metric metric) {
            this.metric = metric;
            this.formulas = new Formulas(inquiry);
            this.formula = formula(metric, Set.of());
        }

        /** Nothing for a metric that no single expression defines, such as a running total, or that is itself faulty. */
        private @Nullable String formula(Metric part, Set<String> underway) {
            if (part.cumulative() != null || underway.contains(part.name())) {
                return null;
            }
            try {
                Expr parsed = new SqlParser(catalog.engine()).expression(part.expr());
                if (part.table() == null) {
                    Set<String> deeper = new HashSet<>(underway);
                    deeper.add(part.name());
                    return derived(parsed, deeper);
                }
                Table table = catalog.contract().table(part.table());
                if (part.filter() != null) {
                    filters.add(resolve(new SqlParser(catalog.engine()).expression(part.filter()), table));
                }
                Expr expr = resolve(parsed, table);
                return expr.contains(Expr.Subquery.class::isInstance)
                        ? null
                        : formulas.of(expr, () -> formulas.counted(table));
            } catch (Halt faulty) {
                return null;
            }
        }

        private Expr resolve(Expr parsed, Table table) {
            var resolution = new Resolution(catalog, Viewer.OWNER);
            Expr expr = resolution.expression(parsed, resolution.tablesNamedIn(parsed, table));
            reads.addAll(expr.reads());
            tables.add(table);
            return expr;
        }

        private @Nullable String derived(Expr expr, Set<String> underway) {
            inquiry.budget.spend(1000);
            if (expr instanceof Expr.Name name) {
                Metric part = byName.get(plain(name.last().text()));
                return part == null ? null : formula(part, underway);
            }
            if (!(expr instanceof Expr.Operation operation)) {
                return expr instanceof Expr.Numeral ? formulas.of(expr, () -> "") : null;
            }
            List<String> parts = new ArrayList<>();
            for (Expr operand : operation.operands()) {
                String part = derived(operand, underway);
                if (part == null) {
                    return null;
                }
                parts.add(part);
            }
            return Formulas.combine(operation.operator(), parts);
        }

        /** One row's share of a sum may go by the sum's name. */
        boolean isComputedBy(Inquiry.Origin origin) {
            if (formula == null || !visible()) {
                return true;
            }
            String actual = formulas.of(origin.expr(), () -> formulas.counted(origin.rows()));
            boolean same = actual.equals(formula) || formula.equals("sum(" + actual + ")");
            return same && (filters.isEmpty() || leaves(everything()).containsAll(leaves(filters)));
        }

        /** A metric that the caller cannot read does not exist for them. */
        private boolean visible() {
            return tables.stream().allMatch(inquiry::mayMention)
                    && reads.stream()
                            .map(read -> read.field().column())
                            .allMatch(column -> column == null || inquiry.mayMention(column));
        }

        private List<Expr> everything() {
            return inquiry.resolution.blocks().stream()
                    .flatMap(block -> block.expressions().stream())
                    .toList();
        }

        /** The columns and strings that are mentioned. */
        private Set<Object> leaves(List<Expr> exprs) {
            Set<Object> leaves = new HashSet<>();
            exprs.forEach(expr -> expr.walk(part -> {
                if (part instanceof Expr.Read read && read.field().column() != null) {
                    leaves.add(read.field().column());
                } else if (part instanceof Expr.Text text) {
                    leaves.add(text.value());
                } else if (part instanceof Expr.Parameter parameter
                        && parameter.number() <= inquiry.params().size()) {
                    leaves.add(inquiry.params().get(parameter.number() - 1));
                }
            }));
            return leaves;
        }

        String complaint(Field field) {
            String definition = metric.expr() + (metric.filter() == null ? "" : " where " + metric.filter());
            return "The result " + field.name() + " has the name of a metric, which is " + definition
                    + ". Compute just that, or give the result another name.";
        }
    }
}
