package dev.candor.guard.tree;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.guard.dialect.SqlFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An expression. Resolving replaces each {@link Name} and {@link Star} with what it reads. */
public sealed interface Expr {
    Place at();

    /** The expressions directly inside this one. A subquery has none. */
    default List<Expr> children() {
        return List.of();
    }

    /** Visits this and all that is inside it, short of subqueries. */
    default void walk(Consumer<Expr> visitor) {
        visitor.accept(this);
        for (Expr child : children()) {
            child.walk(visitor);
        }
    }

    default boolean contains(Predicate<Expr> wanted) {
        if (wanted.test(this)) {
            return true;
        }
        for (Expr child : children()) {
            if (child.contains(wanted)) {
                return true;
            }
        }
        return false;
    }

    /** The columns that this reads, short of subqueries. */
    default List<Read> reads() {
        List<Read> reads = new ArrayList<>();
        walk(part -> {
            if (part instanceof Read read) {
                reads.add(read);
            }
        });
        return reads;
    }

    /** Whether this holds an aggregate or a window function, short of subqueries. */
    default boolean summarises() {
        return contains(part -> isAggregate(part) || isWindowed(part));
    }

    /** Whether this is the keyword NULL. */
    default boolean isNull() {
        return this instanceof Constant constant && constant.keyword().equals("NULL");
    }

    /** The contract's column, if this reads one unchanged. */
    default @Nullable ColumnRef column() {
        return this instanceof Read read ? read.field().column() : null;
    }

    /** The value behind any casts and collations. A cast to DATE stays, since it makes many values alike. */
    default Expr uncast() {
        return this instanceof Operation cast
                        && (cast.form() == Form.CAST || cast.form() == Form.COLLATE)
                        && !cast.operator().equals("DATE")
                ? cast.first().uncast()
                : this;
    }

    /** The conditions that must all hold for this one to. */
    default List<Expr> conjuncts() {
        if (!(this instanceof Operation and && and.is("AND"))) {
            return List.of(this);
        }
        List<Expr> all = new ArrayList<>();
        and.operands().forEach(operand -> all.addAll(operand.conjuncts()));
        return all;
    }

    record Name(List<Identifier> parts) implements Expr {
        public Identifier last() {
            return parts.get(parts.size() - 1);
        }

        public List<Identifier> qualifier() {
            return parts.subList(0, parts.size() - 1);
        }

        @Override
        public Place at() {
            return parts.get(0).at();
        }
    }

    record Star(List<Identifier> qualifier, List<Identifier> excluded, Place at) implements Expr {}

    record Read(Relation relation, Field field, Place at) implements Expr {
        @Override
        public boolean equals(Object other) {
            return other instanceof Read that && relation.equals(that.relation) && field.equals(that.field);
        }

        @Override
        public int hashCode() {
            return 31 * relation.hashCode() + field.hashCode();
        }

        @Override
        public String toString() {
            return relation + "." + field.name();
        }
    }

    /** In GROUP BY, ORDER BY or DISTINCT ON, one of the query's results, counting from 0. */
    record Ordinal(int index, Place at) implements Expr {}

    record Text(String value, Place at) implements Expr {}

    /** Keeps its digits as written, since {@code 1.0} and {@code 1} have different types. */
    record Numeral(String digits, Place at) implements Expr {
        public boolean whole() {
            return digits.chars().allMatch(Character::isDigit);
        }
    }

    /** A value that is a keyword: NULL, TRUE, CURRENT_DATE. */
    record Constant(String keyword, Place at) implements Expr {}

    /** A keyword that is no value, as in {@code EXTRACT(YEAR FROM d)} or a window's frame. */
    record Word(String text, Place at) implements Expr {}

    /** {@code $1}. */
    record Parameter(int number, Place at) implements Expr {}

    /** {@code :country} in a row filter, with the type of what it is compared with. */
    record Claim(String name, ColumnType type, Place at) implements Expr {}

    record Subquery(Query query, Place at) implements Expr {}

    /** Anything built from operands that is not a call. */
    record Operation(Form form, String operator, List<Expr> operands, Place at) implements Expr {
        private static final Pattern TESTS = Pattern.compile("[<>]=?|=|<>|(?!AT TIME ZONE|ARRAY)[A-Z ]+");

        public static Operation infix(Expr left, String operator, Expr right) {
            return new Operation(Form.INFIX, operator, List.of(left, right), left.at());
        }

        public static Operation row(List<Expr> items, Place at) {
            return new Operation(Form.ROW, "", items, at);
        }

        /** A single condition stands for itself. */
        public static Expr and(List<Expr> conditions) {
            Expr first = conditions.get(0);
            return conditions.size() == 1 ? first : new Operation(Form.INFIX, "AND", conditions, first.at());
        }

        public boolean is(String infixOperator) {
            return form == Form.INFIX && operator.equals(infixOperator);
        }

        /** Whether this is a comparison or a connective, whose result is a truth value. */
        public boolean isTest() {
            boolean operates = form == Form.INFIX || form == Form.POSTFIX || form == Form.PREFIX;
            return operates && TESTS.matcher(operator).matches();
        }

        public Expr first() {
            return operands.get(0);
        }

        public Expr last() {
            return operands.get(operands.size() - 1);
        }

        public Operation with(List<Expr> others) {
            return new Operation(form, operator, others, at);
        }

        /** Whether this is a CASE, of either form. */
        public boolean isChoice() {
            return form == Form.CASE || form == Form.CASE_OF;
        }

        /** What a CASE can yield: each THEN, and the ELSE. */
        public List<Expr> outcomes() {
            List<Expr> outcomes = new ArrayList<>();
            for (int i = form == Form.CASE ? 1 : 2; i < operands.size(); i += 2) {
                outcomes.add(operands.get(i));
            }
            outcomes.add(last());
            return outcomes;
        }

        @Override
        public List<Expr> children() {
            return operands;
        }
    }

    enum Form {
        PREFIX,
        /** Two operands; any number for AND and OR; a third for the end of BETWEEN or the ESCAPE of LIKE. */
        INFIX,
        POSTFIX,
        /** The operator is the type. */
        CAST,
        TRY_CAST,
        /** The operator is the unit. */
        INTERVAL,
        /** The operator is the collation, unquoted. */
        COLLATE,
        /** Pairs of WHEN and THEN, then the ELSE. */
        CASE,
        /** A subject, then as CASE. */
        CASE_OF,
        ROW,
        ARRAY,
        /** The array, then what is between the brackets. */
        SUBSCRIPT,
        /** The operator is ROLLUP, CUBE or GROUPING SETS. */
        GROUPING
    }

    /**
     * A call of a function.
     *
     * @param name in lower case
     * @param withinGroup whether {@code order} is written after the brackets
     */
    record Call(
            String name,
            SqlFunction.Kind kind,
            boolean distinct,
            List<Expr> arguments,
            List<Sort> order,
            boolean withinGroup,
            @Nullable Expr filter,
            @Nullable Window over,
            Place at)
            implements Expr {

        public static Call scalar(String name, List<Expr> arguments, Place at) {
            return new Call(name, SqlFunction.Kind.SCALAR, false, arguments, List.of(), false, null, null, at);
        }

        /** Whether this folds a group of rows into one, which a window function does not. */
        public boolean aggregates() {
            return over == null && (kind == SqlFunction.Kind.AGGREGATE || kind == SqlFunction.Kind.ADDITIVE);
        }

        @Override
        public List<Expr> children() {
            if (order.isEmpty() && filter == null && over == null) {
                return arguments;
            }
            List<Expr> all = new ArrayList<>(arguments);
            order.forEach(sort -> all.add(sort.key()));
            if (filter != null) {
                all.add(filter);
            }
            if (over != null) {
                all.addAll(over.partition());
                over.order().forEach(sort -> all.add(sort.key()));
            }
            return all;
        }
    }

    static boolean isAggregate(Expr expr) {
        return expr instanceof Call call && call.aggregates();
    }

    static boolean isWindowed(Expr expr) {
        return expr instanceof Call call && call.over() != null;
    }
}
