package dev.candor.guard.parse;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnType;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Phrases;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.parse.Lexeme.Kind;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Expr.Form;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the runs of lexemes that hold no expression inside them: literals, names, types and frames. */
final class Atoms {
    private static final Set<String> FRAME_WORDS = Set.of(
            "ROWS RANGE GROUPS BETWEEN AND UNBOUNDED PRECEDING FOLLOWING CURRENT ROW EXCLUDE GROUP TIES NO OTHERS"
                    .split(" ", -1));
    private static final int MOST_PARAMETER_DIGITS = 5;

    private final Cursor cursor;
    private final Engine engine;

    Atoms(Cursor cursor, Engine engine) {
        this.cursor = cursor;
        this.engine = engine;
    }

    /** The literal or parameter that comes next, if one does. */
    @Nullable
    Expr literal() {
        Lexeme next = cursor.peek(0);
        return switch (next.kind()) {
            case STRING -> new Expr.Text(cursor.take().text(), next.at());
            case NUMBER -> new Expr.Numeral(cursor.take().text(), next.at());
            case NAMED_PARAMETER -> new Expr.Claim(cursor.take().text(), ColumnType.OTHER, next.at());
            case PARAMETER -> parameter(cursor.take());
            case WORD -> isConstant(next) ? new Expr.Constant(cursor.take().word(), next.at()) : typed();
            default -> null;
        };
    }

    /** Some are functions too, as in {@code CURRENT_TIMESTAMP(0)}. */
    private boolean isConstant(Lexeme word) {
        return engine.isConstant(word.word())
                && !(cursor.word(1).equals("(") && engine.function(Engine.asciiLower(word.word())) != null);
    }

    private static Expr parameter(Lexeme lexeme) {
        String digits = lexeme.text();
        if (digits.length() > MOST_PARAMETER_DIGITS || !digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw Halt.syntax("Parameters are written $1, $2 and so on.", lexeme.at());
        }
        return new Expr.Parameter(Integer.parseInt(digits), lexeme.at());
    }

    /** {@code DATE '2026-01-01'}, {@code INTERVAL '1' DAY}. */
    private @Nullable Expr typed() {
        Phrases.Match<ColumnType> type =
                engine.has(Trait.MINIMAL_SQL) ? null : engine.types().match(cursor::word);
        if (type == null) {
            return null;
        }
        Kind following = cursor.peek(type.words().size()).kind();
        boolean interval = type.text().equals("INTERVAL");
        if (following != Kind.STRING && !(interval && following == Kind.NUMBER && engine.has(Trait.FRIENDLY_SQL))) {
            return null;
        }
        Place at = cursor.peek(0).at();
        cursor.skip(engine.types());
        List<Expr> value = List.of(requireNonNull(literal()));
        Phrases.Match<String> unit = interval ? cursor.skip(engine.intervalUnits()) : null;
        if (unit != null) {
            return new Expr.Operation(Form.INTERVAL, unit.text(), value, at);
        }
        if (following == Kind.NUMBER || type.text().startsWith("CHAR")) {
            throw Halt.unsupported("Write an interval with its unit, and a string with no type before it.", at);
        }
        return new Expr.Operation(Form.CAST, type.text(), value, at);
    }

    /** A name with its qualifiers, or a qualified star. */
    Expr path() {
        List<Identifier> parts = new ArrayList<>(2);
        do {
            if (cursor.peek(0).is("*")) {
                return star(parts);
            }
            parts.add(cursor.takeName());
        } while (cursor.skip("."));
        return new Expr.Name(parts);
    }

    private Expr star(List<Identifier> qualifier) {
        Place star = cursor.take().at();
        List<Identifier> excluded = new ArrayList<>();
        if (engine.has(Trait.FRIENDLY_SQL) && cursor.skip("EXCLUDE")) {
            boolean bracketed = cursor.skip("(");
            do {
                excluded.add(cursor.takeName());
            } while (bracketed && cursor.skip(","));
            if (bracketed) {
                cursor.expect(")");
            }
        }
        return new Expr.Star(
                qualifier,
                excluded,
                qualifier.isEmpty() ? star : qualifier.get(0).at());
    }

    /** Only listed types, since a cast to {@code regclass} or the like reads the catalogue. */
    String type() {
        Lexeme first = cursor.peek(0);
        Phrases.Match<ColumnType> known = cursor.skip(engine.types());
        if (known == null) {
            String advice = engine.has(Trait.LOOSE_TYPES) ? " For dates, call date() or datetime()." : "";
            throw Halt.unsupported(
                    "A cast to " + first.text() + " is not supported. Use a standard type, such as TEXT." + advice,
                    first.at());
        }
        var type = new StringBuilder(known.text());
        if (cursor.skip("(")) {
            type.append('(').append(size());
            type.append(cursor.skip(",") ? ", " + size() : "").append(')');
            cursor.expect(")");
        }
        while (cursor.skip("[", "]")) {
            type.append("[]");
        }
        if (known.text().equals("INTERVAL") && engine.intervalUnits().match(cursor::word) != null) {
            throw Halt.unsupported("Cast to INTERVAL with no unit, and multiply by INTERVAL '1 day'.", first.at());
        }
        return type.toString();
    }

    private String size() {
        Lexeme size = cursor.take();
        if (size.kind() != Kind.NUMBER) {
            throw Cursor.unexpected(size);
        }
        return size.text();
    }

    String collation() {
        Identifier name = cursor.takeName();
        if (!engine.collations().contains(Engine.asciiLower(name.text()))) {
            throw Halt.unsupported("The collations are " + Words.list(engine.collations(), "and") + ".", name.at());
        }
        return name.text();
    }

    /** From ROWS, RANGE or GROUPS to the end of the window. */
    List<Expr> frame() {
        List<Expr> parts = new ArrayList<>();
        while (!cursor.peek(0).is(")")) {
            Lexeme next = cursor.peek(0);
            Expr part = FRAME_WORDS.contains(next.word())
                    ? new Expr.Word(cursor.take().word(), next.at())
                    : literal();
            if (part == null) {
                throw Halt.unsupported("A frame's bounds must be constants, as in 6 PRECEDING.", next.at());
            }
            parts.add(cursor.skip("::") ? new Expr.Operation(Form.CAST, type(), List.of(part), part.at()) : part);
        }
        return parts;
    }

    /** What follows FETCH, as a limit. */
    Expr fetch(Place at) {
        if (!cursor.skip("FIRST")) {
            cursor.expect("NEXT");
        }
        boolean bracketed = cursor.skip("(");
        Expr count = requireNonNullElse(literal(), new Expr.Numeral("1", at));
        if (bracketed) {
            cursor.expect(")");
        }
        if (!cursor.skip("ROW")) {
            cursor.expect("ROWS");
        }
        if (cursor.skip("WITH", "TIES")) {
            return new Expr.Operation(Form.POSTFIX, Query.WITH_TIES, List.of(count), at);
        }
        cursor.expect("ONLY");
        return count;
    }
}
