package dev.candor.guard.print;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.message.Sql;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;

/** Printed SQL whose placeholders are still marks, from which both ways of writing them are made. */
public final class Template {
    /** Opens and closes a mark. The lexer lets no NUL in, so no name or string can hold one. */
    private static final String MARK = "\0";

    private static final String QUESTION_MARK = "?";

    /** Text at even places, and marks at odd ones. */
    private final String[] pieces;

    private final List<Object> values;
    private final Engine engine;

    public Template(String marked, List<Object> values, Engine engine) {
        this.pieces = marked.split(MARK, -1);
        this.values = values;
        this.engine = engine;
    }

    /** Stands for the value at {@code index}. */
    public static String placeholder(int index) {
        return MARK + index + MARK;
    }

    public static String operator(String symbol) {
        return symbol.replace(QUESTION_MARK, MARK + QUESTION_MARK + MARK);
    }

    /** With {@code $1}, or {@code ?1} on SQLite. Numbers close up over any value that the SQL no longer uses. */
    public Sql numbered() {
        List<Integer> used = new ArrayList<>(new TreeSet<>(indexes()));
        String text = fill(index -> engine.placeholder() + (Collections.binarySearch(used, index) + 1), QUESTION_MARK);
        return new Sql(text, used.stream().map(values::get).toList());
    }

    public Sql jdbc() {
        String text = fill(index -> QUESTION_MARK, engine.has(Trait.DOUBLES_QUESTION_MARKS) ? "??" : QUESTION_MARK);
        return new Sql(text, indexes().stream().map(values::get).toList());
    }

    private List<Integer> indexes() {
        List<Integer> indexes = new ArrayList<>();
        for (int i = 1; i < pieces.length; i += 2) {
            if (!pieces[i].equals(QUESTION_MARK)) {
                indexes.add(Integer.valueOf(pieces[i]));
            }
        }
        return indexes;
    }

    private String fill(Function<Integer, String> placeholder, String questionMark) {
        var text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i += 2) {
            text.append(pieces[i].equals(QUESTION_MARK) ? questionMark : placeholder.apply(Integer.valueOf(pieces[i])));
            text.append(pieces[i + 1]);
        }
        return text.toString();
    }
}
