package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Halt;
import java.util.Set;

/** Decides whether a word is syntax where it stands. Anywhere else it is a name, as {@code last} or {@code rows} may be. */
final class Keywords {
    private static final Set<String> ALWAYS = Set.of(
            ("SELECT FROM WHERE GROUP HAVING ORDER LIMIT UNION INTERSECT EXCEPT DISTINCT ON USING JOIN INNER OUTER CROSS"
                            + " NATURAL AS CASE WHEN THEN ELSE WITH")
                    .split(" ", -1));

    /** Operators and the like, which are misplaced wherever they are not read as such. */
    private static final Set<String> NEVER_NAMES = Set.of("AND", "OR", "NOT", "IN", "IS", "FOR", "COLLATE", "NULL");

    static final Set<String> SET_OPERATORS = Set.of("UNION", "INTERSECT", "EXCEPT");

    private final Cursor cursor;
    private final Engine engine;

    Keywords(Cursor cursor, Engine engine) {
        this.cursor = cursor;
        this.engine = engine;
    }

    boolean comesNext(boolean afterOperand) {
        String word = cursor.word(0);
        String before = cursor.word(-1);
        String after = cursor.word(1);
        return switch (word) {
            case "END", "ASC", "DESC", "OFFSET" -> afterOperand;
            case "LEFT", "RIGHT", "FULL" -> after.equals("JOIN") || after.equals("OUTER");
            case "BY" -> before.equals("GROUP") || before.equals("ORDER") || before.equals("PARTITION");
            case "PARTITION" -> after.equals("BY");
            case "ALL" -> SET_OPERATORS.contains(before);
            case "VALUES" -> after.equals("(");
            case "RECURSIVE" -> before.equals("WITH");
            case "ORDINALITY" -> before.equals("WITH");
            case "NOT" -> before.equals("AS") && after.equals("MATERIALIZED");
            case "MATERIALIZED" -> after.equals("(") && (before.equals("AS") || before.equals("NOT"));
            case "NULLS" -> afterOperand && (after.equals("FIRST") || after.equals("LAST"));
            case "FIRST", "LAST" -> before.equals("NULLS");
            case "FILTER" -> before.equals(")") && after.equals("(");
            case "OVER" ->
                before.equals(")") && (after.equals("(") || cursor.peek(1).isName());

            case "WINDOW" -> afterOperand && cursor.word(2).equals("AS");
            case "LATERAL" -> !engine.has(Trait.MINIMAL_SQL);
            case "QUALIFY" -> engine.has(Trait.FRIENDLY_SQL);
            default -> ALWAYS.contains(word);
        };
    }

    /** Stops syntax that the critic does not know from passing for a column or an alias, as in {@code a SEMI JOIN b}. */
    void requireName() {
        Lexeme next = cursor.peek(0);
        if (engine.reserves(next.word())) {
            throw Halt.unsupported(next.word() + " is not supported. If it is a name, quote it.", next.at());
        }
        if (!next.isName() || NEVER_NAMES.contains(next.word())) {
            throw next.is("?") ? Halt.syntax("Number the parameters: $1, $2.", next.at()) : Cursor.unexpected(next);
        }
    }
}
