package dev.candor.guard.print;

import dev.candor.contract.SqlNames;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Expr.Operation;
import dev.candor.guard.tree.Sort;
import dev.candor.guard.tree.Window;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints resolved expressions. */
final class ExprPrinter {
    private static final Set<String> TYPED_LITERALS = Set.of("DATE", "TIMESTAMP", "TIMESTAMPTZ", "INTERVAL");

    private final StringBuilder out;
    private final Engine engine;
    private final Style style;
    private final Printer queries;

    ExprPrinter(StringBuilder out, Engine engine, Style style, Printer queries) {
        this.out = out;
        this.engine = engine;
        this.style = style;
        this.queries = queries;
    }

    void print(Expr expr) {
        Printer.requireRoom(out);
        if (expr instanceof Operation operation) {
            operation(operation);
        } else if (expr instanceof Expr.Call call) {
            call(call);
        } else if (expr instanceof Expr.Subquery subquery) {
            queries.bracketed(subquery.query());
        } else {
            out.append(leaf(expr));
        }
    }

    private String leaf(Expr expr) {
        if (expr instanceof Expr.Read read) {
            return style.column(read);
        } else if (expr instanceof Expr.Text text) {
            return Quoting.string(text.value(), engine);
        } else if (expr instanceof Expr.Numeral numeral) {
            return numeral.digits();
        } else if (expr instanceof Expr.Ordinal ordinal) {
            return Integer.toString(ordinal.index() + 1);
        } else if (expr instanceof Expr.Constant constant) {
            return constant.keyword();
        } else if (expr instanceof Expr.Word word) {
            return word.text();
        } else if (expr instanceof Expr.Parameter || expr instanceof Expr.Claim) {
            return style.placeholder(expr, false);
        }
        throw new IllegalArgumentException("Not resolved: " + expr);
    }

    /** Commas go between values, and spaces beside words. */
    void list(List<Expr> items) {
        boolean worded = items.size() > 1 && items.stream().anyMatch(Expr.Word.class::isInstance);
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                out.append(items.get(i) instanceof Expr.Word || items.get(i - 1) instanceof Expr.Word ? " " : ", ");
            }
            print(items.get(i), worded && !Brackets.isAtom(items.get(i)));
        }
    }

    void sorts(String keywords, List<Sort> sorts) {
        String separator = keywords;
        for (Sort sort : sorts) {
            out.append(separator);
            print(sort.key());
            out.append(sort.direction());
            separator = ", ";
        }
    }

    void clause(String keywords, @Nullable Expr expr) {
        if (expr != null) {
            out.append(keywords);
            print(expr);
        }
    }

    void enclosed(String open, List<Expr> items, String close) {
        out.append(open);
        list(items);
        out.append(close);
    }

    private void print(Expr expr, boolean bracketed) {
        out.append(bracketed ? "(" : "");
        print(expr);
        out.append(bracketed ? ")" : "");
    }

    private void operand(Operation parent, int index) {
        Expr operand = parent.operands().get(index);
        print(operand, Brackets.needed(parent, operand, index == 0));
    }

    private void operation(Operation operation) {
        String operator = operation.operator();
        switch (operation.form()) {
            case PREFIX -> {
                out.append(operator).append(operator.length() > 1 ? " " : "");
                operand(operation, 0);
            }
            case INFIX -> infix(operation);
            case POSTFIX, COLLATE -> {
                operand(operation, 0);
                out.append(operation.form() == Form.COLLATE ? " COLLATE " + SqlNames.quoted(operator) : " " + operator);
            }
            case CAST, TRY_CAST -> cast(operation);
            case INTERVAL -> {
                out.append("INTERVAL ");
                print(operation.first(), !(operation.first() instanceof Expr.Text));
                out.append(' ').append(operator);
            }
            case CASE, CASE_OF -> choice(operation);
            case ROW -> enclosed("(", operation.operands(), ")");
            case ARRAY -> enclosed("ARRAY[", operation.operands(), "]");
            case GROUPING -> enclosed(operator + " (", operation.operands(), ")");
            case SUBSCRIPT -> subscript(operation);
        }
    }

    private void infix(Operation operation) {
        String operator = operation.operator();
        operand(operation, 0);
        for (int i = 1; i < operation.operands().size(); i++) {
            out.append(' ').append(before(i, operator)).append(' ');
            if (operator.endsWith("IN")
                    && operation.last() instanceof Operation row
                    && row.operands().size() == 1
                    && row.first() instanceof Expr.Claim claim) {
                out.append('(').append(style.placeholder(claim, true)).append(')');
            } else {
                operand(operation, i);
            }
        }
    }

    /** The word before an operand. Only a chain, BETWEEN and the LIKEs have more than two. */
    private String before(int operand, String operator) {
        if (operand == 1 || operator.equals("AND") || operator.equals("OR")) {
            return style.operator(operator);
        }
        return operator.contains("BETWEEN") ? "AND" : "ESCAPE";
    }

    private void cast(Operation cast) {
        if (cast.form() == Form.CAST && cast.first() instanceof Expr.Text && TYPED_LITERALS.contains(cast.operator())) {
            clause(cast.operator() + " ", cast.first());
        } else {
            clause(cast.form() + "(", cast.first());
            out.append(" AS ").append(cast.operator()).append(')');
        }
    }

    private void choice(Operation choice) {
        List<Expr> operands = choice.operands();
        out.append("CASE");
        clause(" ", choice.form() == Form.CASE_OF ? choice.first() : null);
        for (int i = choice.form() == Form.CASE_OF ? 1 : 0; i + 1 < operands.size(); i += 2) {
            clause(" WHEN ", operands.get(i));
            clause(" THEN ", operands.get(i + 1));
        }

        clause(" ELSE ", choice.last().isNull() ? null : choice.last());
        out.append(" END");
    }

    private void subscript(Operation subscript) {
        Expr array = subscript.first();
        print(
                array,
                !(array instanceof Expr.Read || (array instanceof Operation inner && inner.form() == Form.SUBSCRIPT)));
        enclosed("[", subscript.operands().subList(1, subscript.operands().size()), "]");
    }

    private void call(Expr.Call call) {
        out.append(call.name().toUpperCase(Locale.ROOT)).append(call.distinct() ? "(DISTINCT " : "(");
        list(call.arguments());
        sorts(call.withinGroup() ? ") WITHIN GROUP (ORDER BY " : " ORDER BY ", call.order());
        clause(") FILTER (WHERE ", call.filter());
        if (call.over() != null) {
            out.append(") OVER (");
            window(call.over());
        }
        out.append(')');
    }

    private void window(Window window) {
        int start = out.length();
        if (!window.partition().isEmpty()) {
            enclosed("PARTITION BY ", window.partition(), "");
        }
        sorts(out.length() > start ? " ORDER BY " : "ORDER BY ", window.order());
        if (!window.frame().isEmpty()) {
            enclosed(out.length() > start ? " " : "", window.frame(), "");
        }
    }
}
