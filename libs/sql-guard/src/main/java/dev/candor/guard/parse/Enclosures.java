package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Phrases;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Place;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The bridge's brackets, and the words that mean something only inside certain ones. */
final class Enclosures {
    static final String WITHIN_GROUP = "WITHIN GROUP";

    private static final Set<String> AFTER_LISTS = Set.of("FROM", "HAVING", "ORDER", "]");
    private static final Set<String> FRAME_STARTS = Set.of("ROWS", "RANGE", "GROUPS");
    private static final Set<String> QUERY_STARTS = Set.of("SELECT", "WITH", "VALUES", "(");
    private static final Map<String, Set<String>> WORDS_IN_CALLS = Map.of(
            "EXTRACT", Set.of("FROM"),
            "POSITION", Set.of("IN"),
            "SUBSTRING", Set.of("FROM", "FOR"),
            "OVERLAY", Set.of("PLACING", "FROM", "FOR"),
            "TRIM", Set.of("BOTH", "LEADING", "TRAILING", "FROM"),
            "[", Set.of(":"));
    private static final Pattern DATE_FIELD =
            Pattern.compile("(MILLENNIUM|CENTURY|DECADE|YEAR|QUARTER|MONTH|WEEK|DAY|HOUR|MINUTE"
                    + "|(MILLI|MICRO)?SECOND)S?|(ISO)?DOW|DOY|ISOYEAR|EPOCH|JULIAN|DAYOF(WEEK|MONTH|YEAR)|WEEKDAY|YEARWEEK"
                    + "|WEEKOFYEAR|TIMEZONE(_HOUR|_MINUTE)?");

    /** What stood before each open bracket: a function's name, {@code OVER}, {@code DISTINCT ON}, {@code [} or nothing. */
    private final Deque<String> open = new ArrayDeque<>();

    private final Cursor cursor;
    private final Engine engine;
    private final Atoms atoms;
    private final Feed feed;
    private int openCases;

    Enclosures(Cursor cursor, Engine engine, Atoms atoms, Feed feed) {
        this.cursor = cursor;
        this.engine = engine;
        this.atoms = atoms;
        this.feed = feed;
    }

    /** Feeds what comes next, if it is this class's to feed. */
    boolean read(Lexeme next) {
        switch (next.word()) {
            case "(" -> openRound(next);
            case "[" -> openSquare(next);
            case ")", "]" -> close(next);
            case "," -> comma();
            default -> {
                return inside(next) || (!feed.afterOperand() && openShape(next));
            }
        }
        return true;
    }

    /** A CASE nests like a bracket. */
    void noteKeyword(Lexeme keyword) {
        if (keyword.is("CASE")) {
            Limits.checkDepth(open.size() + ++openCases, keyword.at());
        } else if (keyword.is("END") && openCases > 0) {
            openCases--;
        }
    }

    private void comma() {
        cursor.take();
        boolean trailing =
                engine.has(Trait.FRIENDLY_SQL) && feed.afterOperand() && AFTER_LISTS.contains(cursor.word(0));
        if (!trailing) {
            feed.keyword(",");
        }
    }

    private void openRound(Lexeme bracket) {
        String before = cursor.word(-1);
        boolean window = before.equals("OVER") || (before.equals("AS") && !QUERY_STARTS.contains(cursor.word(1)));
        boolean distinctOn = before.equals("ON") && cursor.word(-2).equals("DISTINCT");
        if (!feed.afterOperand() && !window && cursor.skip("(", ")")) {
            feed.value(Expr.Operation.row(List.of(), bracket.at()));
            return;
        }
        cursor.take();
        if (before.equals("BY")) {
            feed.number(new Term.Padding(), bracket.at());
            feed.keyword("+");
        }
        if (window) {
            enter("OVER");
            baseWindow();
        } else if (distinctOn) {
            enter("DISTINCT ON");
        } else if (before.equals("FILTER") && cursor.word(-3).equals(")") && engine.has(Trait.FRIENDLY_SQL)) {
            enter("");
            cursor.skip("WHERE");
            feed.keyword("WHERE");
        } else {
            enter(feed.afterOperand() && !engine.has(Trait.MINIMAL_SQL) ? before : "");
        }
    }

    private void baseWindow() {
        Lexeme next = cursor.peek(0);
        if (next.isName() && !cursor.word(1).equals("BY") && !FRAME_STARTS.contains(next.word())) {
            feed.keyword("PARTITION");
            feed.keyword("BY");
            feed.number(new Term.Base(cursor.takeName()), next.at());
        }
    }

    private void openSquare(Lexeme bracket) {
        boolean subscript = feed.afterOperand();
        if (subscript) {
            feed.keyword("+");
        } else if (!engine.has(Trait.FRIENDLY_SQL) && !"[".equals(open.peek())) {
            throw Cursor.unexpected(bracket);
        }
        cursor.take();
        feed.name(new Term.Shape(subscript ? Form.SUBSCRIPT : Form.ARRAY, "", bracket.at()), bracket.at());
        enter("[");
    }

    private boolean openShape(Lexeme next) {
        boolean full = !engine.has(Trait.MINIMAL_SQL);
        boolean friendly = engine.has(Trait.FRIENDLY_SQL);
        return switch (next.word()) {
            case "CAST" -> shapeIf(Form.CAST, "CAST", "CAST", "(");
            case "TRY_CAST" -> friendly && shapeIf(Form.TRY_CAST, "CAST", "TRY_CAST", "(");
            case "ARRAY" -> shapeIf(Form.ARRAY, "[", "ARRAY", "[");
            case "INTERVAL" -> friendly && shapeIf(Form.INTERVAL, "INTERVAL", "INTERVAL", "(");
            case "ROLLUP", "CUBE" -> full && shapeIf(Form.GROUPING, "", next.word(), "(");
            case "GROUPING" -> full && shapeIf(Form.GROUPING, "", "GROUPING", "SETS", "(");
            default -> false;
        };
    }

    private boolean shapeIf(Form form, String opener, String... words) {
        Place at = cursor.peek(0).at();
        if (!cursor.skip(words)) {
            return false;
        }
        feed.name(new Term.Shape(form, String.join(" ", Arrays.copyOf(words, words.length - 1)), at), at);
        enter(opener);
        return true;
    }

    private void enter(String opener) {
        open.push(opener);
        Limits.checkDepth(open.size() + openCases, cursor.peek(-1).at());
        feed.keyword("(");
    }

    private void close(Lexeme bracket) {
        String opener = open.poll();
        if (opener == null || opener.equals("[") != bracket.is("]")) {
            throw Cursor.unexpected(bracket);
        }
        cursor.take();
        if (bracket.is(")") && cursor.skip("WITHIN", "GROUP", "(")) {
            // JSqlParser takes no FILTER after WITHIN GROUP, so the order goes inside the call, behind a marker.
            wordArgument(WITHIN_GROUP, bracket);
            open.push("");
            return;
        }
        Phrases.Match<String> unit = opener.equals("INTERVAL") ? cursor.skip(engine.intervalUnits()) : null;
        if (unit != null) {
            wordArgument(unit.text(), bracket);
        }
        feed.keyword(")");
        if (opener.equals("DISTINCT ON")) {
            feed.expectOperand();
        }
    }

    private boolean inside(Lexeme next) {
        String opener = open.isEmpty() ? "" : open.element();
        if (opener.isEmpty()) {
            return false;
        } else if (opener.equals("CAST") && cursor.skip("AS")) {
            wordArgument(atoms.type(), next);
        } else if (opener.equals("OVER") && startsFrame(next)) {
            feed.keyword("ROWS");
            feed.number(new Term.Frame(atoms.frame()), next.at());
            feed.keyword("PRECEDING");
        } else if (WORDS_IN_CALLS.getOrDefault(opener, Set.of()).contains(next.word()) || isDateField(opener, next)) {
            wordArgument(cursor.take().word(), next);
            if (!cursor.word(0).equals("]")) {
                feed.keyword(",");
            }
        } else if (cursor.skip("IGNORE", "NULLS") || cursor.skip("RESPECT", "NULLS")) {
            wordArgument(next.word() + " NULLS", next);
        } else {
            return false;
        }
        return true;
    }

    private boolean startsFrame(Lexeme next) {
        return FRAME_STARTS.contains(next.word())
                && (feed.afterOperand() || cursor.word(-1).equals("("));
    }

    private boolean isDateField(String opener, Lexeme next) {
        return opener.equals("EXTRACT")
                && cursor.word(-1).equals("(")
                && cursor.word(1).equals("FROM")
                && DATE_FIELD.matcher(next.word()).matches();
    }

    private void wordArgument(String words, Lexeme source) {
        if (feed.afterOperand()) {
            feed.keyword(",");
        }
        feed.value(new Expr.Word(words, source.at()));
    }
}
