package dev.candor.cli.dbt;

import dev.candor.cli.dbt.SemanticModel.Attribute;
import dev.candor.cli.dbt.SemanticModel.Entity;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import dev.candor.guard.Fragment;
import dev.candor.guard.Guard;
import dev.candor.guard.tree.Expr;
import dev.candor.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table and its semantic model. It finds the column behind each element, or adds one that computes it. */
final class Described {
    private static final Set<String> COARSE = Set.of("week", "month", "quarter", "year");

    final SemanticModel model;
    final TableOutline table;
    final List<String> lineage;
    private final Guard guard;
    private final Map<String, ColumnOutline> computed = new HashMap<>();

    Described(SemanticModel model, TableOutline table, String modelName, Guard guard) {
        this.model = model;
        this.table = table;
        this.lineage =
                Stream.concat(table.lineage.stream(), Stream.of(modelName)).toList();
        this.guard = guard;
    }

    ColumnRef ref(ColumnOutline column) {
        return new ColumnRef(table.name, column.name);
    }

    String sql(ColumnOutline column) {
        return Stream.concat(Stream.of(table.name.split("\\.", 2)), Stream.of(column.name))
                .map(SqlNames::quoted)
                .collect(Collectors.joining("."));
    }

    ColumnOutline column(Entity entity) throws NotCarried {
        return column(entity.name(), entity.expr());
    }

    /** A time is read no finer than its declared granularity, as MetricFlow reads it. */
    ColumnOutline column(Attribute dimension) throws NotCarried {
        String expr = dimension.sql();
        if (!dimension.isTime()) {
            return column(dimension.name(), expr);
        }
        if (COARSE.contains(dimension.granularity())) {
            return column(dimension.name(), truncate(dimension.granularity(), "CAST(" + expr + " AS TIMESTAMP)"));
        }
        boolean typed = stored(expr).filter(column -> column.kind().temporal()).isPresent();
        return column(dimension.name(), typed ? expr : "CAST(" + expr + " AS TIMESTAMP)");
    }

    static String truncate(String grain, String time) {
        String truncated = "date_trunc('" + grain + "', " + time + ")";
        return grain.equals("day") || COARSE.contains(grain) ? "CAST(" + truncated + " AS DATE)" : truncated;
    }

    /** The stored column that the SQL names, or else a column that computes it. Blank SQL stands for the name. */
    ColumnOutline column(String name, String sql) throws NotCarried {
        String expr = sql.isBlank() ? name : sql.strip();
        Optional<ColumnOutline> known = stored(expr).or(() -> Optional.ofNullable(computed.get(expr)));
        if (known.isPresent()) {
            return known.get();
        }
        Fragment fragment = guard.fragment(table.name, expr);
        if (!(fragment instanceof Fragment.Valid valid)) {
            throw new NotCarried(
                    ((Fragment.Invalid) fragment).violations().get(0).message());
        }
        if (valid.aggregate()
                || valid.tree().contains(Expr::isWindowed)
                || !valid.columns().stream().allMatch(input -> input.table().equals(table.name))) {
            throw new NotCarried(name + " reads more than one row");
        }
        return compute(name, expr, valid);
    }

    private ColumnOutline compute(String name, String expr, Fragment.Valid valid) throws NotCarried {
        String free = name;
        while (table.column(free).isPresent()) {
            free += "_value";
        }
        ColumnOutline column = table.addColumn(free, valid.type() == ColumnType.OTHER ? "" : Words.of(valid.type()))
                .orElseThrow(() -> new NotCarried("a contract cannot spell the name " + name));
        column.expr = expr;
        valid.columns().stream()
                .filter(input -> table.column(input.column()).orElseThrow().sensitive())
                .forEach(input -> column.withhold("made from " + input.column()));
        computed.put(expr, column);
        return column;
    }

    private Optional<ColumnOutline> stored(String expr) {
        return expr.matches("[\\p{L}_][\\p{L}\\p{N}_]*|\"[^\"]+\"")
                ? table.column(expr.replace("\"", "")).filter(column -> column.expr.isEmpty())
                : Optional.empty();
    }
}
