package dev.candor.guard.parse;

import static java.util.Objects.requireNonNullElse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.From;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Sort;
import dev.candor.guard.tree.Window;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.WindowDefinition;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.statement.select.Distinct;
import net.sf.jsqlparser.statement.select.GroupByElement;
import net.sf.jsqlparser.statement.select.Limit;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SelectItem;
import net.sf.jsqlparser.statement.select.SetOperationList;
import net.sf.jsqlparser.statement.select.Values;
import net.sf.jsqlparser.statement.select.WithItem;
import org.jspecify.annotations.Nullable;

/** Turns JSqlParser's queries into ours. */
final class QueryReader {
    private static final String SHARED = "withItemsList orderByElements limit offset ";
    private static final Handled SELECT = new Handled(
            PlainSelect.class,
            SHARED + "distinct selectItems fromItem joins where groupBy having qualify windowDefinitions");
    private static final Handled COMPOUND = new Handled(SetOperationList.class, SHARED + "selects operations");
    private static final Handled BRACKETS = new Handled(ParenthesedSelect.class, SHARED + "select alias");
    private static final Handled VALUES = new Handled(Values.class, SHARED + "expressions");
    private static final Handled GROUP_BY = new Handled(GroupByElement.class, "groupByExpressions");
    private static final Handled WITH =
            new Handled(WithItem.class, "statement alias withItemList recursive materialized usingNot");

    private final String sql;
    private final Feed feed;
    private final Engine engine;
    private final ExprReader exprs;
    private final FromReader froms;

    QueryReader(String sql, Feed feed, Engine engine) {
        this.sql = sql;
        this.feed = feed;
        this.engine = engine;
        this.exprs = new ExprReader(feed, engine, this);
        this.froms = new FromReader(feed, engine, this, exprs);
    }

    Expr expression(Expression node) {
        return exprs.read(node);
    }

    Place start(Select node) {
        Node parsed = node.getASTNode();
        return parsed == null
                ? feed.here()
                : feed.source(parsed.jjtGetFirstToken()).at();
    }

    /** What follows a subquery's brackets belongs to the query around it, wherever JSqlParser has put it. */
    Query subquery(ParenthesedSelect node) {
        if (node.getOrderByElements() != null || node.getLimit() != null || node.getOffset() != null) {
            throw Halt.unsupported(
                    "It is unclear what this ORDER BY or LIMIT belongs to. Give the subquery an alias.", start(node));
        }
        return query(node);
    }

    Query query(Select node) {
        List<Query.Cte> with = with(node.getWithItemsList());
        if (!(node instanceof ParenthesedSelect brackets)) {
            return finished(with, body(node), node);
        }
        BRACKETS.check(brackets, feed);
        Query inner = query(brackets.getSelect());
        Query outer = finished(with, inner.body(), node);
        if (outer.bare() || inner.bare()) {
            return outer.bare() ? inner : outer;
        }
        return finished(with, new Query.Compound(List.of(inner), List.of()), node);
    }

    private Query finished(List<Query.Cte> with, Query.Body body, Select node) {
        List<Sort> order = exprs.sorts(node.getOrderByElements());
        Limit limit = node.getLimit();
        Expr count = limit == null ? null : exprs.optional(limit.getRowCount());
        Expr offset = limit == null ? null : exprs.optional(limit.getOffset());
        if (offset != null && (node.getOffset() != null || !engine.has(Trait.MINIMAL_SQL))) {
            throw Halt.syntax("Write LIMIT count OFFSET skipped.", offset.at());
        }
        if (node.getOffset() != null) {
            offset = exprs.read(node.getOffset().getOffset());
        }
        return new Query(with, body, order, count instanceof Expr.Word ? null : count, offset);
    }

    private List<Query.Cte> with(@Nullable List<WithItem<?>> nodes) {
        List<Query.Cte> tables = new ArrayList<>();
        boolean recursive = engine.has(Trait.ALWAYS_RECURSIVE);
        for (WithItem<?> node : nodes == null ? List.<WithItem<?>>of() : nodes) {
            WITH.check(node, feed);
            recursive |= node.isRecursive();
            Identifier name = exprs.identifier(node.getAliasName());
            List<Identifier> columns = new ArrayList<>();
            for (SelectItem<?> column : requireNonNullElse(node.getWithItemList(), List.<SelectItem<?>>of())) {
                columns.add(exprs.identifier(column.getExpression().toString()));
            }
            String hint = !node.isMaterialized() ? "" : node.isUsingNot() ? "NOT MATERIALIZED " : "MATERIALIZED ";
            tables.add(new Query.Cte(name, columns, recursive, hint, query(node.getSelect())));
        }
        return tables;
    }

    private Query.Body body(Select node) {
        if (node instanceof PlainSelect select) {
            return select(select);
        } else if (node instanceof SetOperationList compound) {
            return compound(compound);
        } else if (node instanceof Values values) {
            return values(values);
        }
        throw Halt.unsupported("This kind of query is not supported. Start it with SELECT.", feed.here());
    }

    private Query.Body compound(SetOperationList node) {
        COMPOUND.check(node, feed);
        hoistEnding(node.getSelects().get(node.getSelects().size() - 1), node);
        List<Query> operands = new ArrayList<>();
        for (Select operand : node.getSelects()) {
            Query query = query(operand);
            boolean bracketed = operand instanceof ParenthesedSelect;
            if (bracketed ? engine.has(Trait.MINIMAL_SQL) : !query.bare()) {
                String message = "To sort, limit or bracket one side of a set operation, write SELECT … FROM (…) AS t.";
                throw Halt.syntax(message, start(operand));
            }
            operands.add(query);
        }
        List<String> operators = node.getOperations().stream()
                .map(operation -> operation.toString().strip().toUpperCase(Locale.ROOT))
                .toList();
        return new Query.Compound(operands, operators);
    }

    /** With no ORDER BY before them, JSqlParser leaves the whole's LIMIT and OFFSET on its last operand. */
    private static void hoistEnding(Select last, SetOperationList whole) {
        if (whole.getLimit() == null && whole.getOffset() == null && whole.getOrderByElements() == null) {
            whole.setLimit(last.getLimit());
            whole.setOffset(last.getOffset());
            last.setLimit(null);
            last.setOffset(null);
        }
    }

    private Query.Body values(Values node) {
        VALUES.check(node, feed);
        List<?> written = node.getExpressions();
        List<List<Expr>> rows = new ArrayList<>();
        for (Object row : written instanceof ParenthesedExpressionList ? List.of(written) : written) {
            if (!(row instanceof ParenthesedExpressionList<?> cells)) {
                throw Halt.syntax("Each row of VALUES goes in brackets.", feed.here());
            }
            rows.add(exprs.list(cells));
        }
        return new Query.Values(rows);
    }

    private Query.Body select(PlainSelect node) {
        SELECT.check(node, feed);
        Distinct distinct = node.getDistinct();
        List<Expr> distinctOn = distinctOn(distinct);
        List<Query.Item> items = new ArrayList<>();
        for (SelectItem<?> item : node.getSelectItems()) {
            items.add(item(item));
        }
        From from = node.getFromItem() == null ? null : froms.read(node.getFromItem(), node.getJoins());
        Expr where = exprs.optional(node.getWhere());
        List<Expr> groupBy = groupBy(node.getGroupBy());
        boolean all = engine.has(Trait.FRIENDLY_SQL) && groupBy.size() == 1 && groupBy.get(0) instanceof Expr.Word;
        return new Query.Select(
                distinct != null && distinctOn.isEmpty(),
                distinctOn,
                items,
                from,
                where,
                all ? List.of() : groupBy,
                all,
                exprs.optional(node.getHaving()),
                exprs.optional(node.getQualify()),
                windows(node.getWindowDefinitions()));
    }

    private List<Expr> distinctOn(@Nullable Distinct node) {
        if (node == null || node.getOnSelectItems() == null) {
            return List.of();
        }
        if (engine.has(Trait.MINIMAL_SQL)) {
            throw Halt.syntax("This database has no DISTINCT ON. Filter on ROW_NUMBER() in a subquery.", feed.here());
        }
        return exprs.list(
                node.getOnSelectItems().stream().map(SelectItem::getExpression).toList());
    }

    private Query.Item item(SelectItem<?> node) {
        Expr expr = exprs.read(node.getExpression());
        if (node.getAlias() != null) {
            return new Query.Item(expr, exprs.identifier(node.getAlias().getName()), true);
        }
        if (expr instanceof Expr.Name name) {
            return new Query.Item(expr, name.last(), false);
        }
        String text = engine.has(Trait.NAMES_RESULTS_BY_FUNCTION)
                ? ResultNames.of(expr)
                : feed.text(
                        sql,
                        node.getASTNode().jjtGetFirstToken(),
                        node.getASTNode().jjtGetLastToken());
        return new Query.Item(expr, new Identifier(text, engine.key(text, true), true, expr.at()), false);
    }

    private List<Expr> groupBy(@Nullable GroupByElement node) {
        if (node == null) {
            return List.of();
        }
        GROUP_BY.check(node, feed);
        return exprs.list(node.getGroupByExpressionList());
    }

    private Map<Identifier, Window> windows(@Nullable List<WindowDefinition> nodes) {
        Map<Identifier, Window> windows = new LinkedHashMap<>();
        for (WindowDefinition node : nodes == null ? List.<WindowDefinition>of() : nodes) {
            Identifier name = exprs.identifier(node.getWindowName());
            if (windows.put(name, exprs.window(node)) != null) {
                throw Halt.syntax("Two windows are named " + name.text() + ".", name.at());
            }
        }
        return windows;
    }
}
