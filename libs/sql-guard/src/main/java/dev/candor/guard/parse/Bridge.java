package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Operator;
import dev.candor.guard.dialect.Operator.Fixity;
import dev.candor.guard.dialect.Phrases;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Identifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one place where an engine's SQL is turned into SQL that JSqlParser reads rightly and quickly.
 *
 * <p>JSqlParser finds the structure: clauses, joins, calls, windows, CASE and brackets. It ranks operators as none of
 * our engines does, and lacks many, so each run of operands and operators goes to it as one flat sum of terms, which
 * {@link Precedence} then ranks. Forms that it lacks go to it in the shape of a call, by way of {@link Enclosures}.
 */
final class Bridge {
    private static final Operator ESCAPE = new Operator("ESCAPE", Fixity.INFIX, -1);

    private final Cursor cursor;
    private final Engine engine;
    private final Atoms atoms;
    private final Keywords keywords;
    private final Feed feed;
    private final Enclosures enclosures;
    private int prefixesInARow;

    private Bridge(List<Lexeme> lexemes, Engine engine) {
        this.cursor = new Cursor(lexemes, engine);
        this.engine = engine;
        this.atoms = new Atoms(cursor, engine);
        this.keywords = new Keywords(cursor, engine);
        this.feed = new Feed(lexemes);
        this.enclosures = new Enclosures(cursor, engine, atoms, feed);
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
        if (next.isName() && cursor.word(1).equals(".")) {
            path();
        } else if (!(enclosures.read(next) || respelled(next) || keyword(next) || operator(next) || literal())) {
            if (!next.is("*")) {
                keywords.requireName();
            }
            path();
        }
    }

    /** Words that say what would hold without them, or that JSqlParser knows by another spelling. */
    private boolean respelled(Lexeme next) {
        return switch (next.word()) {
            case "ALL" -> all(next);
            case "DISTINCT" -> Keywords.SET_OPERATORS.contains(cursor.word(-1)) && cursor.skip("DISTINCT");
            case "FETCH", "ROW", "ROWS" -> !engine.has(Trait.MINIMAL_SQL) && feed.afterOperand() && standardLimit(next);
            default -> false;
        };
    }

    private boolean all(Lexeme next) {
        String before = cursor.word(-1);
        if (before.equals("BY") || before.equals("LIMIT")) {
            feed.value(new Expr.Word(cursor.take().word(), next.at()));
            return true;
        }
        return (before.equals("SELECT") || before.equals("(")) && cursor.skip("ALL");
    }

    private boolean standardLimit(Lexeme next) {
        if (cursor.skip("FETCH")) {
            feed.keyword("LIMIT");
            feed.value(atoms.fetch(next.at()));
            return true;
        }
        return cursor.word(-2).equals("OFFSET") && cursor.skip(next.word());
    }

    private boolean keyword(Lexeme next) {
        if (!keywords.comesNext(feed.afterOperand())) {
            return false;
        }
        String word = cursor.take().word();
        enclosures.noteKeyword(next);
        feed.keyword(word);
        if (word.equals("SELECT")
                && cursor.word(-3).equals("EXISTS")
                && cursor.word(0).equals("FROM")
                && engine.has(Trait.EMPTY_SELECT_LISTS)) {
            feed.value(new Expr.Numeral("1", next.at()));
        }
        if (word.equals("AS") && isAlias()) {
            Identifier alias = cursor.takeName();
            feed.name(new Term.Value(new Expr.Name(List.of(alias))), alias.at());
        }
        return true;
    }

    /** After AS, even a keyword is a name. */
    private boolean isAlias() {
        return !cursor.word(0).equals("(")
                && !cursor.word(1).equals("MATERIALIZED")
                && !(cursor.word(0).equals("MATERIALIZED") && cursor.word(1).equals("("));
    }

    private boolean operator(Lexeme next) {
        Operator operator = nextOperator();
        prefixesInARow = operator != null && operator.fixity() == Fixity.PREFIX ? prefixesInARow + 1 : 0;
        if (operator == null) {
            return false;
        }
        Limits.checkDepth(prefixesInARow, next.at());
        if (operator.fixity() != Fixity.PREFIX) {
            feed.keyword("+");
        }
        feed.number(new Term.Sign(operator, detail(operator), next.at()), next.at());
        if (operator.fixity() != Fixity.POSTFIX) {
            feed.keyword("+");
        }
        return true;
    }

    private @Nullable Operator nextOperator() {
        if (feed.afterOperand() && cursor.skip("ESCAPE")) {
            return ESCAPE;
        }
        Phrases.Match<Operator> match = cursor.skip(engine.operators(feed.afterOperand()));
        return match == null ? null : match.value();
    }

    private String detail(Operator operator) {
        return switch (operator.text()) {
            case "::" -> atoms.type();
            case "COLLATE" -> atoms.collation();
            default -> "";
        };
    }

    private boolean literal() {
        Expr literal = atoms.literal();
        if (literal != null) {
            feed.value(literal);
        }
        return literal != null;
    }

    /** JSqlParser reads a number much faster than a name, which it first tries as a function and as a type. */
    private void path() {
        Expr path = atoms.path();
        if (path instanceof Expr.Name && (cursor.word(0).equals("(") || !feed.expectsValue())) {
            feed.name(new Term.Value(path), path.at());
        } else {
            feed.value(path);
        }
    }
}
