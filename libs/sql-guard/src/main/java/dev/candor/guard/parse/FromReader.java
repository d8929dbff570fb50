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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.LateralSubSelect;
import net.sf.jsqlparser.statement.select.ParenthesedFromItem;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.TableFunction;
import org.jspecify.annotations.Nullable;

/** Turns JSqlParser's flat list of joins into a tree. */
final class FromReader {
    private static final Handled TABLE = new Handled(Table.class, "partItems partDelimiters alias");
    private static final Handled BRACKETS = new Handled(ParenthesedFromItem.class, "fromItem joins alias");
    private static final Handled CALL = new Handled(TableFunction.class, "prefix function alias withClause");
    private static final Handled JOIN = new Handled(
            Join.class, "fromItem onExpressions usingColumns simple cross inner outer left right full natural");

    private final Feed feed;
    private final Engine engine;
    private final QueryReader queries;
    private final ExprReader exprs;

    FromReader(Feed feed, Engine engine, QueryReader queries, ExprReader exprs) {
        this.feed = feed;
        this.engine = engine;
        this.queries = queries;
        this.exprs = exprs;
    }

    From read(FromItem first, @Nullable List<Join> joins) {
        if (joins != null && joins.size() > Limits.MOST_JOINS) {
            throw Halt.tooComplex("One FROM may have at most " + Limits.MOST_JOINS + " joins.", feed.here());
        }
        From beforeComma = null;
        From current = item(first);
        Deque<From.Join> waiting = new ArrayDeque<>();
        for (Join join : joins == null ? List.<Join>of() : joins) {
            JOIN.check(join, feed);
            if (join.isSimple() && !engine.has(Trait.FLAT_JOINS)) {
                requireOneCondition(waiting.isEmpty()
                        && join.getOnExpressions().isEmpty()
                        && join.getUsingColumns().isEmpty());
                beforeComma = comma(beforeComma, current);
                current = item(join.getFromItem());
            } else {
                current = join(current, join, waiting);
            }
        }
        requireOneCondition(waiting.isEmpty());
        return comma(beforeComma, current);
    }

    private static From comma(@Nullable From left, From right) {
        return left == null ? right : new From.Join(From.Kind.COMMA, left, right, null, List.of(), false);
    }

    /** In {@code a JOIN b JOIN c ON … ON …}, the first join waits for its ON while the second becomes its right side. */
    private From join(From left, Join node, Deque<From.Join> waiting) {
        var join = new From.Join(kind(node), left, item(node.getFromItem()), null, List.of(), node.isNatural());
        From current = join;
        boolean flat = engine.has(Trait.FLAT_JOINS);
        boolean conditioned =
                !node.getOnExpressions().isEmpty() || !node.getUsingColumns().isEmpty();
        if (!join.natural() && (flat ? conditioned : join.kind() != From.Kind.CROSS)) {
            waiting.push(join);
            current = join.right();
        }
        List<Identifier> using = node.getUsingColumns().stream()
                .map(column -> exprs.identifier(column.getColumnName()))
                .toList();
        if (!using.isEmpty()) {
            // JSqlParser does not say which of the two came first.
            requireOneCondition(node.getOnExpressions().isEmpty());
            current = completed(waiting, current, null, using);
        }
        for (Expression on : node.getOnExpressions()) {
            current = completed(waiting, current, exprs.read(on), List.of());
        }
        return current;
    }

    private From completed(Deque<From.Join> waiting, From right, @Nullable Expr on, List<Identifier> using) {
        requireOneCondition(!waiting.isEmpty());
        From.Join join = waiting.pop();
        return new From.Join(join.kind(), join.left(), right, on, using, false);
    }

    private void requireOneCondition(boolean holds) {
        if (!holds) {
            throw Halt.syntax(
                    "Give each JOIN one ON or USING, and a CROSS or NATURAL JOIN none. Put a nested join in brackets.",
                    feed.here());
        }
    }

    private From.Kind kind(Join node) {
        if (node.isLeft()) {
            return From.Kind.LEFT;
        }
        if (node.isRight() || node.isFull()) {
            return node.isRight() ? From.Kind.RIGHT : From.Kind.FULL;
        }
        if (node.isOuter()) {
            throw Halt.syntax("Say which OUTER JOIN: LEFT, RIGHT or FULL.", feed.here());
        }
        if (node.isSimple()) {
            return From.Kind.COMMA;
        }
        return node.isCross() ? From.Kind.CROSS : From.Kind.INNER;
    }

    private From item(FromItem node) {
        if (node instanceof Table table) {
            TABLE.check(table, feed);
            return new From.Named(exprs.path(table.getName()), alias(table.getAlias()));
        } else if (node instanceof ParenthesedSelect select) {
            Place at = queries.start(select);
            return new From.Derived(
                    queries.subquery(select), select instanceof LateralSubSelect, alias(select.getAlias()), at);
        } else if (node instanceof ParenthesedFromItem brackets) {
            return bracketed(brackets);
        } else if (node instanceof TableFunction function
                && exprs.function(function.getFunction()) instanceof Expr.Call call) {
            CALL.check(function, feed);
            return new From.Invoked(call, function.getWithClause() != null, alias(function.getAlias()));
        }
        throw Halt.unsupported("FROM takes tables, subqueries in brackets, and functions.", feed.here());
    }

    private From bracketed(ParenthesedFromItem node) {
        BRACKETS.check(node, feed);
        boolean alone = node.getJoins() == null || node.getJoins().isEmpty();
        if (alone && node.getFromItem() instanceof Select select && select.getAlias() == null) {
            return new From.Derived(queries.query(select), false, alias(node.getAlias()), feed.here());
        }
        From inner = read(node.getFromItem(), node.getJoins());
        if (node.getAlias() == null) {
            return inner;
        }
        Place at = feed.here();
        if (engine.has(Trait.FLAT_JOINS)) {
            throw Halt.unsupported("A join in brackets cannot have an alias. Make it a subquery.", at);
        }
        // The alias hides the names of the tables inside, as a subquery's does.
        var everything = new Query.Item(new Expr.Star(List.of(), List.of(), at), Identifier.printed("*"), false);
        return new From.Derived(
                Query.of(Query.Select.of(List.of(everything), inner, null)), false, alias(node.getAlias()), at);
    }

    private From.@Nullable Alias alias(@Nullable Alias node) {
        if (node == null) {
            return null;
        }
        Identifier name = exprs.identifier(node.getName());
        List<Identifier> columns = new ArrayList<>();
        for (Alias.AliasColumn column : requireNonNullElse(node.getAliasColumns(), List.<Alias.AliasColumn>of())) {
            columns.add(exprs.identifier(column.name));
        }
        if (!columns.isEmpty() && engine.has(Trait.MINIMAL_SQL)) {
            throw Halt.syntax("This database names columns only in WITH: WITH t(a, b) AS (…).", name.at());
        }
        return new From.Alias(name, columns);
    }
}
