package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Operator;
import dev.candor.guard.dialect.Operator.Fixity;
import dev.candor.guard.dialect.Phrases;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The one place where an engine's SQL is turned into SQL that JSqlParser reads rightly and quickly.
 *
 * <p>JSqlParser finds the structure: clauses, joins, calls, windows, CASE and brackets. It ranks operators as none of
 * our engines does, and lacks many, so each run of operands and operators goes to it as one flat sum of terms, which
 * {@link Precedence} then ranks. Forms that it lacks go to it in the shape of a call.
 */
final class Bridge {
    private static final Operator ESCAPE = new Operator("ESCAPE", Fixity.INFIX, -1);
    private static final Set<String> FRAME_STARTS = Set.of("ROWS", "RANGE", "GROUPS");
    private static final Set<String> QUERY_STARTS = Set.of("SELECT", "WITH", "VALUES", "(");
    private static final Map<String, Set<String>> WORDS_IN_CALLS = Map.of(
            "EXTRACT", Set.of("FROM"),
            "POSITION", Set.of("IN"),
            "SUBSTRING", Set.of("FROM", "FOR"),
            "OVERLAY", Set.of("PLACING", "FROM", "FOR"),
            "TRIM", Set.of("BOTH", "LEADING", "TRAILING", "FROM"),
            "[", Set.of(":"));

    /** What stood before an open bracket: a function's name, {@code OVER}, {@code DISTINCT ON}, {@code [} or nothing. */
    private final Deque<String> open = new ArrayDeque<>();

    private final Cursor cursor;
    private final Engine engine;
    private final Atoms atoms;
    private final Keywords keywords;
    private final Feed feed;
    private boolean afterOperand;
    private int openCases;

    private Bridge(List<Lexeme> lexemes, Engine engine) {
        this.cursor = new Cursor(lexemes, engine);
        this.engine = engine;
        this.atoms = new Atoms(cursor, engine);
        this.keywords = new Keywords(cursor, engine);
        this.feed = new Feed(lexemes);
    }

    static Feed feed(List<Lexeme> lexemes, Engine engine) {
        var bridge = new Bridge(lexemes, engine);
        while (!bridge.cursor.atEnd()) {
            int first = bridge.cursor.index();
            bridge.step();
            bridge.feed.stamp(first, bridge.cursor.index() - 1);
        }
        return bridge.feed;
    }

    private void step() {
        Lexeme next = cursor.peek(0);
        if (punctuation(next) || (next.isName() && cursor.word(1).equals(".") && name())) {
            return;
        }
        if (withinBrackets(next) || rewritten(next) || keyword(next) || operator(next)) {
            return;
        }
        Expr value = next.is("*") ? atoms.path() : atoms.literal();
        if (value != null) {
            value(value);
        } else {
            keywords.requireName();
            name();
        }
    }

    private boolean punctuation(Lexeme next) {
        switch (next.word()) {
            case "(" -> openBracket(next);
            case "[" -> openSquareBracket(next);
            case ")", "]" -> close(next);
            case "," -> emit(cursor.take().word(), false);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void openBracket(Lexeme bracket) {
        String before = cursor.word(-1);
        boolean window = before.equals("OVER") || (before.equals("AS") && !QUERY_STARTS.contains(cursor.word(1)));
        if (!afterOperand && !window && cursor.skip("(", ")")) {
            value(Expr.Operation.row(List.of(), bracket.at()));
            return;
        }
        cursor.take();
        if (window) {
            enter("OVER");
            baseWindow();
        } else if (before.equals("ON") && cursor.word(-3).equals("DISTINCT")) {
            enter("DISTINCT ON");
        } else {
            enter(afterOperand && !engine.has(Trait.MINIMAL_SQL) ? before : "");
        }
    }

    private void baseWindow() {
        Lexeme next = cursor.peek(0);
        if (next.isName() && !cursor.word(1).equals("BY") && !FRAME_STARTS.contains(next.word())) {
            feed.keyword("PARTITION");
            feed.keyword("BY");
            feed.number(new Term.Base(cursor.takeName()), next.at());
            afterOperand = true;
        }
    }

    private void openSquareBracket(Lexeme bracket) {
        if (afterOperand) {
            feed.keyword("+");
        } else if (!engine.has(Trait.FRIENDLY_SQL) && !"[".equals(open.peek())) {
            throw Cursor.unexpected(bracket);
        }
        cursor.take();
        shape(afterOperand ? Form.SUBSCRIPT : Form.ARRAY, "", "[", bracket);
    }

    private void enter(String opener) {
        open.push(opener);
        Limits.checkDepth(open.size() + openCases, cursor.peek(-1).at());
        emit("(", false);
    }

    private void close(Lexeme bracket) {
        String opener = open.poll();
        if (opener == null || opener.equals("[") != bracket.is("]")) {
            throw Cursor.unexpected(bracket);
        }
        cursor.take();
        Phrases.Match<String> unit = opener.equals("INTERVAL") ? cursor.skip(engine.intervalUnits()) : null;
        if (unit != null) {
            lastArgument(unit.text(), bracket);
        }
        emit(")", !opener.equals("DISTINCT ON"));
    }

    /** Words that mean something only inside the brackets that are open. */
    private boolean withinBrackets(Lexeme next) {
        String opener = open.isEmpty() ? "" : open.element();
        if (opener.equals("CAST") && cursor.skip("AS")) {
            lastArgument(atoms.type(), next);
        } else if (opener.equals("OVER") && FRAME_STARTS.contains(next.word()) && startsFrame()) {
            feed.keyword("ROWS");
            feed.number(new Term.Frame(atoms.frame()), next.at());
            feed.keyword("PRECEDING");
        } else if (WORDS_IN_CALLS.getOrDefault(opener, Set.of()).contains(next.word()) || isDateField(opener, next)) {
            wordArgument(cursor.take());
        } else if (!opener.isEmpty() && (cursor.skip("IGNORE", "NULLS") || cursor.skip("RESPECT", "NULLS"))) {
            lastArgument(next.word() + " NULLS", next);
        } else {
            return false;
        }
        return true;
    }

    private boolean startsFrame() {
        return afterOperand || cursor.word(-1).equals("(");
    }

    private boolean isDateField(String opener, Lexeme next) {
        return opener.equals("EXTRACT")
                && cursor.word(-1).equals("(")
                && cursor.word(1).equals("FROM")
                && next.word().matches("[A-Z_]+");
    }

    private void wordArgument(Lexeme word) {
        if (afterOperand) {
            feed.keyword(",");
        }
        value(new Expr.Word(word.word(), word.at()));
        if (!cursor.word(0).equals("]")) {
            emit(",", false);
        }
    }

    private void lastArgument(String words, Lexeme source) {
        feed.keyword(",");
        value(new Expr.Word(words, source.at()));
    }

    /** Forms that JSqlParser lacks, or reads in more than one way. */
    private boolean rewritten(Lexeme next) {
        boolean full = !engine.has(Trait.MINIMAL_SQL);
        boolean friendly = engine.has(Trait.FRIENDLY_SQL);
        switch (next.word()) {
            case "CAST", "TRY_CAST" -> {
                return (friendly || next.is("CAST")) && shapeIf(Form.valueOf(next.word()), "CAST", next.word(), "(");
            }
            case "ARRAY" -> {
                return shapeIf(Form.ARRAY, "[", "ARRAY", "[");
            }
            case "INTERVAL" -> {
                return friendly && shapeIf(Form.INTERVAL, "INTERVAL", "INTERVAL", "(");
            }
            case "ROLLUP", "CUBE" -> {
                return full && shapeIf(Form.GROUPING, "", next.word(), "(");
            }
            case "GROUPING" -> {
                return full && shapeIf(Form.GROUPING, "", "GROUPING", "SETS", "(");
            }
            case "ALL" -> {
                return all(next);
            }
            case "FETCH", "ROW", "ROWS" -> {
                return full && afterOperand && standardLimit(next);
            }
            case "DISTINCT" -> {
                return saysDefault(cursor.word(-1)) && cursor.skip("DISTINCT");
            }
            default -> {
                return false;
            }
        }
    }

    private static boolean saysDefault(String before) {
        return before.equals("UNION") || before.equals("INTERSECT") || before.equals("EXCEPT");
    }

    private boolean shapeIf(Form form, String opener, String... words) {
        Lexeme first = cursor.peek(0);
        if (afterOperand || !cursor.skip(words)) {
            return false;
        }
        shape(form, String.join(" ", Arrays.copyOf(words, words.length - 1)), opener, first);
        return true;
    }

    private void shape(Form form, String operator, String opener, Lexeme source) {
        feed.name(new Term.Shape(form, operator, source.at()), source.at());
        enter(opener);
    }

    private boolean all(Lexeme next) {
        String before = cursor.word(-1);
        if (before.equals("BY") || before.equals("LIMIT")) {
            value(new Expr.Word(cursor.take().word(), next.at()));
            return true;
        }
        return (before.equals("SELECT") || before.equals("(")) && cursor.skip("ALL");
    }

    private boolean standardLimit(Lexeme next) {
        if (cursor.skip("FETCH")) {
            feed.keyword("LIMIT");
            value(atoms.fetch(next.at()));
            return true;
        }
        return cursor.word(-2).equals("OFFSET") && cursor.skip(next.word());
    }

    private boolean keyword(Lexeme next) {
        if (!keywords.comesNext(afterOperand)) {
            return false;
        }
        String word = cursor.take().word();
        switch (word) {
            case "CASE" -> Limits.checkDepth(open.size() + ++openCases, next.at());
            case "END" -> openCases = Math.max(0, openCases - 1);
            default -> {}
        }
        emit(word, endsOperand(word));
        if (word.equals("AS") && isAlias()) {
            named(new Expr.Name(List.of(cursor.takeName())));
        }
        return true;
    }

    private static boolean endsOperand(String keyword) {
        return switch (keyword) {
            case "END", "ASC", "DESC", "FIRST", "LAST", "ORDINALITY" -> true;
            default -> false;
        };
    }

    /** After AS, even a keyword is a name. */
    private boolean isAlias() {
        return !cursor.word(0).equals("(")
                && !cursor.word(1).equals("MATERIALIZED")
                && !(cursor.word(0).equals("MATERIALIZED") && cursor.word(1).equals("("));
    }

    private boolean operator(Lexeme next) {
        Operator operator;
        if (afterOperand && cursor.skip("ESCAPE")) {
            operator = ESCAPE;
        } else {
            Phrases.Match<Operator> match = cursor.skip(engine.operators(afterOperand));
            if (match == null) {
                return false;
            }
            operator = match.value();
        }
        if (operator.fixity() != Fixity.PREFIX) {
            feed.keyword("+");
        }
        feed.number(new Term.Sign(operator, detail(operator), next.at()), next.at());
        afterOperand = operator.fixity() == Fixity.POSTFIX;
        if (!afterOperand) {
            feed.keyword("+");
        }
        return true;
    }

    private String detail(Operator operator) {
        return switch (operator.text()) {
            case "::" -> atoms.type();
            case "COLLATE" -> atoms.collation();
            default -> "";
        };
    }

    private boolean name() {
        Expr path = atoms.path();
        if (path instanceof Expr.Name) {
            named(path);
        } else {
            value(path);
        }
        return true;
    }

    private void named(Expr name) {
        feed.name(new Term.Value(name), name.at());
        afterOperand = true;
    }

    private void value(Expr value) {
        feed.number(new Term.Value(value), value.at());
        afterOperand = true;
    }

    private void emit(String keyword, boolean endsOperand) {
        feed.keyword(keyword);
        afterOperand = endsOperand;
    }
}
