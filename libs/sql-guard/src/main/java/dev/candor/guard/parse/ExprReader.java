package dev.candor.guard.parse;

import static java.util.Objects.requireNonNullElse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.SqlFunction;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Sort;
import dev.candor.guard.tree.Window;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.AnalyticType;
import net.sf.jsqlparser.expression.CaseExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.expression.WhenClause;
import net.sf.jsqlparser.expression.WindowDefinition;
import net.sf.jsqlparser.expression.operators.arithmetic.Addition;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.statement.select.OrderByElement;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import org.jspecify.annotations.Nullable;

/** Turns JSqlParser's expressions into ours. */
final class ExprReader {
    private static final Handled FUNCTION =
            new Handled(Function.class, "nameparts parameters distinct orderByElements");
    private static final Handled ANALYTIC = new Handled(
            AnalyticExpression.class,
            "name expression offset defaultValue type distinct filterExpression funcOrderBy windowName windowDef");
    private static final Handled SORT = new Handled(OrderByElement.class, "expression asc ascDescPresent nullOrdering");

    private final Feed feed;
    private final Engine engine;
    private final QueryReader queries;

    ExprReader(Feed feed, Engine engine, QueryReader queries) {
        this.feed = feed;
        this.engine = engine;
        this.queries = queries;
    }

    Expr read(Expression node) {
        // A sum leans left, and may be far longer than the stack is deep.
        Deque<Expression> summands = new ArrayDeque<>();
        Expression rest = node;
        while (rest instanceof Addition sum) {
            summands.push(sum.getRightExpression());
            rest = sum.getLeftExpression();
        }
        summands.push(rest);
        List<Term> run = new ArrayList<>(summands.size());
        for (Expression summand : summands) {
            Term term = term(summand);
            if (!(term instanceof Term.Padding)) {
                run.add(term);
            }
        }
        return Precedence.rank(run, engine, feed.here());
    }

    @Nullable
    Expr optional(@Nullable Expression node) {
        return node == null ? null : read(node);
    }

    List<Expr> list(@Nullable List<?> nodes) {
        List<Expr> all = new ArrayList<>();
        for (Object node : nodes == null ? List.of() : nodes) {
            all.add(read((Expression) node));
        }
        return all;
    }

    Expr.Name path(String image) {
        if (feed.take(image) instanceof Term.Value value && value.expr() instanceof Expr.Name name) {
            return name;
        }
        throw Halt.syntax("Expected a name here.", feed.here());
    }

    Identifier identifier(String image) {
        Expr.Name name = path(image);
        if (name.parts().size() > 1) {
            throw Halt.syntax("Expected a name with no dot here.", name.at());
        }
        return name.last();
    }

    private Term term(Expression node) {
        if (node instanceof LongValue number) {
            return feed.take(number.getStringValue());
        }
        return node instanceof Column column ? feed.take(column.getColumnName()) : new Term.Value(compound(node));
    }

    private Expr compound(Expression node) {
        if (node instanceof Function function) {
            return function(function);
        } else if (node instanceof ParenthesedExpressionList<?> brackets) {
            List<Expr> items = list(brackets);
            return Operation.row(
                    items, items.isEmpty() ? feed.here() : items.get(0).at());
        } else if (node instanceof ParenthesedSelect select) {
            Place at = queries.start(select);
            return new Expr.Subquery(queries.subquery(select), at);
        } else if (node instanceof CaseExpression choice) {
            return choice(choice);
        } else if (node instanceof AnalyticExpression analytic) {
            return analytic(analytic);
        }
        throw Halt.unsupported(
                "This kind of expression is not supported. A subquery needs its own brackets.", feed.here());
    }

    private Expr choice(CaseExpression node) {
        List<Expr> operands = new ArrayList<>();
        if (node.getSwitchExpression() != null) {
            operands.add(read(node.getSwitchExpression()));
        }
        for (WhenClause when : node.getWhenClauses()) {
            operands.add(read(when.getWhenExpression()));
            operands.add(read(when.getThenExpression()));
        }
        operands.add(requireNonNullElse(optional(node.getElseExpression()), new Expr.Constant("NULL", Place.NOWHERE)));
        Form form = node.getSwitchExpression() == null ? Form.CASE : Form.CASE_OF;
        return new Operation(form, "", operands, operands.get(0).at());
    }

    Expr function(Function node) {
        FUNCTION.check(node, feed);
        if (feed.take(node.getName()) instanceof Term.Shape shape) {
            if (node.isDistinct() || node.getOrderByElements() != null) {
                throw Halt.syntax("DISTINCT and ORDER BY belong in an aggregate.", shape.at());
            }
            return shaped(shape, arguments(node));
        }
        return call(
                path(node.getName()), node.isDistinct(), arguments(node), sorts(node.getOrderByElements()), null, null);
    }

    private Expr call(
            Expr.Name name,
            boolean distinct,
            List<Expr> parts,
            List<Sort> order,
            @Nullable Expr filter,
            @Nullable Window over) {
        boolean withinGroup = !parts.isEmpty()
                && parts.get(parts.size() - 1).equals(new Expr.Word(Enclosures.WITHIN_GROUP, Place.NOWHERE));
        List<Expr> arguments = withinGroup ? parts.subList(0, parts.size() - 1) : parts;
        if (withinGroup && order.isEmpty()) {
            throw Halt.syntax("WITHIN GROUP needs an ORDER BY.", name.at());
        }
        return new Expr.Call(
                functionName(name),
                kind(name, arguments),
                distinct,
                arguments,
                order,
                withinGroup,
                filter,
                over,
                name.at());
    }

    /** JSqlParser hands back {@code f((a, b))} with its one argument in place of the list. */
    private List<Expr> arguments(Function node) {
        return node.getParameters() instanceof ParenthesedExpressionList<?> row
                ? List.of(read(row))
                : list(node.getParameters());
    }

    private static Expr shaped(Term.Shape shape, List<Expr> parts) {
        if (shape.form() != Form.CAST && shape.form() != Form.TRY_CAST && shape.form() != Form.INTERVAL) {
            return new Operation(shape.form(), shape.operator(), parts, shape.at());
        }
        if (parts.size() != 2 || !(parts.get(1) instanceof Expr.Word typeOrUnit)) {
            throw Halt.syntax("Write CAST(value AS type), or INTERVAL (value) unit.", shape.at());
        }
        return new Operation(shape.form(), typeOrUnit.text(), List.of(parts.get(0)), shape.at());
    }

    private Expr analytic(AnalyticExpression node) {
        ANALYTIC.check(node, feed);
        Expr.Name name = path(node.getName());
        List<Expr> arguments = list(Stream.of(node.getExpression(), node.getOffset(), node.getDefaultValue())
                .filter(Objects::nonNull)
                .toList());
        List<Sort> order = sorts(node.getFuncOrderBy());
        Expr filter = optional(node.getFilterExpression());
        return call(
                name,
                node.isDistinct(),
                arguments,
                order,
                filter,
                node.getType() == AnalyticType.OVER ? over(node) : null);
    }

    private Window over(AnalyticExpression node) {
        return node.getWindowName() == null
                ? window(node.getWindowDefinition())
                : new Window(identifier(node.getWindowName()), List.of(), List.of(), List.of());
    }

    Window window(WindowDefinition node) {
        List<?> keys = node.getPartitionExpressionList();
        Identifier base = null;
        if (keys != null
                && keys.size() == 1
                && keys.get(0) instanceof LongValue only
                && term(only) instanceof Term.Base named) {
            base = named.name();
        }
        List<Expr> partition = base == null ? list(keys) : List.of();
        List<Sort> order = sorts(node.getOrderByElements());
        List<Expr> frame = node.getWindowElement() == null
                ? List.of()
                : ((Term.Frame) term(node.getWindowElement().getOffset().getExpression())).parts();
        return new Window(base, partition, order, frame);
    }

    List<Sort> sorts(@Nullable List<OrderByElement> nodes) {
        List<Sort> sorts = new ArrayList<>();
        for (OrderByElement node : nodes == null ? List.<OrderByElement>of() : nodes) {
            SORT.check(node, feed);
            String nulls = node.getNullOrdering() == null
                    ? ""
                    : " " + node.getNullOrdering().name().replace('_', ' ');
            sorts.add(new Sort(read(node.getExpression()), node.isAsc() ? nulls : " DESC" + nulls));
        }
        return sorts;
    }

    /** A qualified name is on no list, since the schema could be anyone's. */
    private static String functionName(Expr.Name name) {
        return name.parts().size() == 1 ? name.last().key() : Identifier.dotted(name.parts());
    }

    /** Resolving refuses a function that is not listed, along with the other mistakes in the query. */
    private SqlFunction.Kind kind(Expr.Name name, List<Expr> arguments) {
        String key = functionName(name);
        SqlFunction function = engine.function(key);
        boolean leastOrGreatest =
                engine.has(Trait.MINIMAL_SQL) && arguments.size() > 1 && (key.equals("min") || key.equals("max"));
        return function == null || leastOrGreatest ? SqlFunction.Kind.SCALAR : function.kind();
    }
}
