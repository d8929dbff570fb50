package dev.candor.cli.introspect;

import dev.candor.cli.introspect.Definition.Token;
import dev.candor.guard.dialect.Engine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the SQL of a view shows of where its columns come from. */
final class ViewSql {
    private static final Set<String> AFTER_FROM =
            Set.of("where", "group", "having", "window", "qualify", "order", "limit", "union", "intersect", "except");

    /** Words that a bracket may follow without making a call, and so that never name a table. */
    private static final Set<String> SYNTAX =
            Set.of(("select distinct all from join lateral on using where group by having qualify limit offset union"
                            + " intersect except as materialized values and or not in is like ilike glob to between exists any some"
                            + " case when then else cast try_cast array over filter rollup cube sets zone exclude columns varying"
                            + " enum both leading trailing for escape")
                    .split(" ", -1));

    private static final Set<String> BUILT_IN_SCHEMAS = Set.of("main", "pg_catalog");

    private enum Clause {
        /** Brackets that hold no query, in which FROM may be part of a call. */
        NONE,
        SELECT_LIST,
        FROM,
        ON,
        OTHER
    }

    private final Definition sql;
    private final Engine engine;
    private final List<Clause> clauses = new ArrayList<>();
    private final List<Integer> itemEdges = new ArrayList<>();

    ViewSql(Definition sql, Engine engine) {
        this.sql = sql;
        this.engine = engine;
        Deque<Clause> around = new ArrayDeque<>();
        Clause clause = Clause.NONE;
        for (int index = 0; index < sql.tokens().size(); index++) {
            Token token = sql.at(index);
            if (token.is("(") || token.is("[") || token.is("{")) {
                around.push(clause);
                clause = clause == Clause.FROM && !isApplied(index - 1) ? Clause.FROM : Clause.NONE;
            } else if ((token.is(")") || token.is("]") || token.is("}")) && !around.isEmpty()) {
                clause = around.pop();
            } else {
                Clause next = after(clause, index);
                if (token.is("select") || (clause == Clause.SELECT_LIST && (next != clause || token.is(",")))) {
                    itemEdges.add(index);
                }
                clause = next;
            }
            clauses.add(clause);
        }
    }

    private Clause after(Clause clause, int index) {
        Token token = sql.at(index);
        if (token.is("select")) {
            return Clause.SELECT_LIST;
        }
        boolean from = token.is("from")
                && clause == Clause.SELECT_LIST
                && !sql.at(index - 1).is("distinct");
        if (from || (clause == Clause.ON && (token.is("join") || token.is(",")))) {
            return Clause.FROM;
        }
        if (clause == Clause.FROM && token.is("on")) {
            return Clause.ON;
        }
        return clause != Clause.NONE && AFTER_FROM.stream().anyMatch(token::is) ? Clause.OTHER : clause;
    }

    /** The tables, schemas and aliases in each FROM. */
    List<String> tableNames() {
        return names(indexes().filter(index -> clauses.get(index) == Clause.FROM && isPlainName(index)));
    }

    /** The names that are read as values. */
    List<String> valueNames() {
        return names(indexes().filter(this::isBareValue));
    }

    /** The SQL that makes each column: its own item or, where the view is more than one plain SELECT, all of it. */
    List<Definition> items(int columns) {
        boolean plain = itemEdges.size() == columns + 1
                && indexes().filter(index -> sql.at(index).is("select")).count() == 1
                && !reshapesInFrom()
                && !sql.has("union")
                && indexes().noneMatch(this::isStar);
        return IntStream.range(0, columns)
                .mapToObj(position -> plain
                        ? new Definition(sql.tokens().subList(itemEdges.get(position) + 1, itemEdges.get(position + 1)))
                        : sql)
                .toList();
    }

    /** The functions in it that may read more than their arguments, being on no list of the critic's. */
    List<String> strangeCalls() {
        return names(indexes().filter(this::isStrangeCall));
    }

    boolean hasStrangeCallInFrom() {
        return indexes().anyMatch(index -> clauses.get(index) == Clause.FROM && isStrangeCall(index));
    }

    /** Whether FROM holds a function or a list of names, through which any column may come by another name. */
    private boolean reshapesInFrom() {
        return indexes().anyMatch(index -> clauses.get(index) == Clause.FROM && isApplied(index));
    }

    /** Whether it may read columns without naming them. A name means a column, if there is one, before a row. */
    boolean readsWholeRows(Set<String> columns) {
        Set<String> tables = Set.copyOf(tableNames());
        return indexes()
                .anyMatch(index -> isStar(index)
                        || sql.at(index).is("#")
                        || renamesByPosition(index)
                        || (isBareValue(index) && tables.contains(name(index)) && !columns.contains(name(index))));
    }

    /** DuckDB stores a VALUES as {@code SELECT * FROM (VALUES …)}, which reads no table. */
    private boolean isStar(int index) {
        if (sql.at(index + 3).is("values") && sql.until(index, ")").last().is("valueslist")) {
            return false;
        }
        return (sql.at(index).is("columns") && sql.at(index + 1).is("("))
                || (sql.at(index).is("*")
                        && Stream.of("select", "distinct", "all", ",", ".").anyMatch(sql.at(index - 1)::is));
    }

    /** As in {@code FROM customer c (a, b)}. */
    private boolean renamesByPosition(int index) {
        return clauses.get(index) == Clause.FROM
                && isApplied(index)
                && isPlainName(sql.at(index - 1).is("as") ? index - 2 : index - 1);
    }

    private boolean isBareValue(int index) {
        return clauses.get(index) != Clause.FROM
                && isPlainName(index)
                && !isApplied(index)
                && !sql.at(index + 1).is(".")
                && !sql.at(index - 1).is("as")
                && !(sql.at(index + 1).is("as") && sql.at(index + 2).is("("));
    }

    private boolean isStrangeCall(int index) {
        if (!isApplied(index) || hasColumnList(index)) {
            return false;
        }
        if (sql.at(index - 1).is(".") && !BUILT_IN_SCHEMAS.contains(name(index - 2))) {
            return true;
        }
        boolean type = engine.types().match(ahead -> name(index + ahead).toUpperCase(Locale.ROOT)) != null;
        return !type && engine.function(name(index)) == null;
    }

    /** The name of the view or of a CTE, or an alias. */
    private boolean hasColumnList(int index) {
        if (clauses.get(index) == Clause.FROM) {
            return sql.at(index - 1).is("as") || sql.at(index - 1).is(")") || isPlainName(index - 1);
        }
        int close = index + 2;
        while (sql.at(close).isName() || sql.at(close).is(",")) {
            close++;
        }
        return clauses.get(index) == Clause.NONE
                && sql.at(close).is(")")
                && sql.at(close + 1).is("as")
                && Stream.of("(", "select", "with", "values", "not", "materialized")
                        .anyMatch(sql.at(close + 2)::is);
    }

    private boolean isApplied(int index) {
        return isPlainName(index) && sql.at(index + 1).is("(");
    }

    private boolean isPlainName(int index) {
        Token token = sql.at(index);
        return token.isName() && !(token.kind() == Definition.Kind.WORD && SYNTAX.contains(token.text()));
    }

    private IntStream indexes() {
        return IntStream.range(0, sql.tokens().size());
    }

    private List<String> names(IntStream indexes) {
        return indexes.mapToObj(this::name).distinct().toList();
    }

    private String name(int index) {
        return sql.at(index).text().toLowerCase(Locale.ROOT);
    }
}
