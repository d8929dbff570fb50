package dev.candor.guard.print;

import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints a resolved tree. Each is used once. */
public final class Printer {
    private static final int LONGEST = 4 * 1024 * 1024;
    private static final Set<String> UNGROUPABLE_TYPES = Set.of("json", "xml", "point");

    private final StringBuilder out = new StringBuilder(256);
    private final Set<String> commonTablesRead = new HashSet<>();
    private final Engine engine;
    private final Style style;
    private final ExprPrinter exprs;

    private Printer(Engine engine, Style style) {
        this.engine = engine;
        this.style = style;
        this.exprs = new ExprPrinter(out, engine, style, this);
    }

    public static String print(Query query, Engine engine, Style style) {
        var printer = new Printer(engine, style);
        printer.query(query);
        return printer.out.toString();
    }

    public static String print(Expr expr, Engine engine, Style style) {
        var printer = new Printer(engine, style);
        printer.exprs.print(expr);
        return printer.out.toString();
    }

    /** In brackets unless it could stand as any operand without them. */
    public static String operand(Expr expr, Engine engine, Style style) {
        String text = print(expr, engine, style);
        return Brackets.isAtom(expr) ? text : "(" + text + ")";
    }

    static void requireRoom(StringBuilder out) {
        if (out.length() > LONGEST) {
            throw Halt.tooComplex("With its stars and aliases written out, this query is too long.", Place.NOWHERE);
        }
    }

    void bracketed(Query query) {
        out.append('(');
        query(query);
        out.append(')');
    }

    private void query(Query query) {
        int start = out.length();
        if (query.body() instanceof Query.Select select) {
            select(select);
        } else if (query.body() instanceof Query.Compound compound) {
            compound(compound);
        } else {
            values((Query.Values) query.body());
        }
        exprs.sorts(" ORDER BY ", query.order());
        if (query.limit() instanceof Expr.Operation ties && ties.operator().equals(Query.WITH_TIES)) {
            exprs.clause(" OFFSET ", query.offset());
            exprs.clause(" FETCH FIRST ", ties);
        } else {
            exprs.clause(" LIMIT ", query.limit());
            exprs.clause(" OFFSET ", query.offset());
        }
        with(query.with(), start);
    }

    /** Printed last to first, leaving out tables that nothing reads, which would be cited and never run. */
    private void with(List<Query.Cte> tables, int start) {
        Deque<String> printed = new ArrayDeque<>();
        boolean recursive = false;
        int end = out.length();
        for (int i = tables.size() - 1; i >= 0; i--) {
            Query.Cte table = tables.get(i);
            if (commonTablesRead.contains(table.name().text())) {
                int from = out.length();
                out.append(SqlNames.quoted(table.name().text()));
                names(table.columns().stream().map(Identifier::text).toList());
                out.append(" AS ").append(table.hint());
                bracketed(table.query());
                printed.push(out.substring(from));
                recursive |= table.recursive();
            }
        }
        if (!printed.isEmpty()) {
            out.setLength(end);
            out.insert(start, (recursive ? "WITH RECURSIVE " : "WITH ") + String.join(", ", printed) + " ");
        }
    }

    private void names(List<String> columns) {
        if (!columns.isEmpty()) {
            out.append(columns.stream().map(SqlNames::quoted).collect(Collectors.joining(", ", " (", ")")));
        }
    }

    private void compound(Query.Compound compound) {
        for (int i = 0; i < compound.operands().size(); i++) {
            out.append(i == 0 ? "" : " " + compound.operators().get(i - 1) + " ");
            Query operand = compound.operands().get(i);
            if (operand.bare() && !(operand.body() instanceof Query.Compound)) {
                query(operand);
            } else {
                bracketed(operand);
            }
        }
    }

    private void values(Query.Values values) {
        String open = "VALUES (";
        for (List<Expr> row : values.rows()) {
            exprs.enclosed(open, row, ")");
            open = ", (";
        }
    }

    private void select(Query.Select select) {
        out.append(select.distinct() ? "SELECT DISTINCT " : "SELECT ");
        if (!select.distinctOn().isEmpty()) {
            exprs.enclosed("DISTINCT ON (", select.distinctOn(), ") ");
        }
        String separator = "";
        for (Query.Item item : select.items()) {
            exprs.clause(separator, item.expr());
            out.append(" AS ").append(SqlNames.quoted(item.name().text()));
            separator = ", ";
        }
        if (select.from() != null) {
            out.append(" FROM ");
            from(select.from());
        }
        exprs.clause(" WHERE ", select.where());
        if (select.groupByAll()) {
            out.append(" GROUP BY ALL");
        } else if (!select.groupBy().isEmpty()) {
            exprs.enclosed(
                    " GROUP BY ",
                    engine.has(Trait.GROUPS_BY_PRIMARY_KEY) ? withFreedColumns(select) : select.groupBy(),
                    "");
        }
        exprs.clause(" HAVING ", select.having());
        exprs.clause(" QUALIFY ", select.qualify());
    }

    /** Behind a subquery the engine no longer knows a primary key, so the columns that it fixes are grouped by too. */
    private List<Expr> withFreedColumns(Query.Select select) {
        List<Expr> keys = new ArrayList<>(select.groupBy());
        Set<Expr> grouped = new HashSet<>(keys.stream().map(select::behind).toList());
        for (Relation relation : select.from() == null ? List.<Relation>of() : Block.relations(select.from())) {
            Table table = relation.table();
            if (table == null || table.primaryKey().isEmpty() || !style.wraps(relation)) {
                continue;
            }
            Map<Boolean, List<Expr.Read>> reads = relation.used().stream()
                    .map(field -> new Expr.Read(relation, field, Place.NOWHERE))
                    .collect(Collectors.partitioningBy(grouped::contains));
            List<String> groupedNames = reads.getOrDefault(true, List.of()).stream()
                    .map(read -> read.field().name())
                    .toList();
            if (groupedNames.containsAll(table.primaryKey())) {
                reads.getOrDefault(false, List.of()).stream()
                        .filter(read -> !UNGROUPABLE_TYPES.contains(Engine.asciiLower(
                                table.column(read.field().name()).declaredType())))
                        .forEach(keys::add);
            }
        }
        return keys;
    }

    private void from(From from) {
        if (!(from instanceof From.Join join)) {
            relation((Relation) from);
            return;
        }
        from(join.left());
        out.append(joinWords(join));
        boolean nested =
                join.right() instanceof From.Join && (join.kind() != From.Kind.COMMA || engine.has(Trait.FLAT_JOINS));
        out.append(nested ? "(" : "");
        from(join.right());
        out.append(nested ? ")" : "");
        exprs.clause(" ON ", join.on());
        out.append(join.on() == null && join.natural() ? " ON TRUE" : "");
    }

    private static String joinWords(From.Join join) {
        return switch (join.kind()) {
            case COMMA -> ", ";
            case INNER -> " JOIN ";
            default -> " " + join.kind() + " JOIN ";
        };
    }

    private void relation(Relation relation) {
        Relation.Source source = relation.source();
        boolean listed = false;
        int start = out.length();
        if (source instanceof Relation.Stored stored) {
            out.append(style.table(relation, stored.table()));
        } else if (source instanceof Relation.Common common) {
            commonTablesRead.add(common.name());
            out.append(SqlNames.quoted(common.name()));
        } else if (source instanceof Relation.Nested nested) {
            out.append(nested.lateral() ? "LATERAL " : "");
            bracketed(nested.query());
            listed = nested.listed();
        } else {
            Relation.Generated generated = (Relation.Generated) source;
            exprs.print(generated.call());
            out.append(generated.ordinality() ? " WITH ORDINALITY" : "");
            listed = !engine.has(Trait.MINIMAL_SQL);
        }
        String alias = style.alias(relation);
        if (out.length() - start != alias.length() || !out.substring(start).equals(alias)) {
            out.append(" AS ").append(alias);
        }
        names(listed ? relation.fields().all().stream().map(Field::printed).toList() : List.of());
    }
}
