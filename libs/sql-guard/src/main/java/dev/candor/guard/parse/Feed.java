package dev.candor.guard.parse;

import static java.util.Objects.requireNonNull;

import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.CCJSqlParserTokenManager;
import net.sf.jsqlparser.parser.Token;

/**
 * The tokens that JSqlParser is given: keywords that we chose, and a number for each {@link Term}. It never sees a
 * name or a literal, so it cannot mistake one for syntax, and any term that it drops is missed at the end.
 */
final class Feed extends CCJSqlParserTokenManager {
    private static final Map<String, Integer> KINDS = kinds();

    private final List<Lexeme> lexemes;
    private final List<Token> tokens = new ArrayList<>();
    private final List<Term> terms = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private int served;
    private int stamped;

    Feed(List<Lexeme> lexemes) {
        super(null);
        this.lexemes = lexemes;
    }

    private static Map<String, Integer> kinds() {
        Map<String, Integer> kinds = new HashMap<>();
        String[] images = CCJSqlParserConstants.tokenImage;
        for (int kind = 0; kind < images.length; kind++) {
            String image = images[kind];
            kinds.putIfAbsent(image.substring(image.startsWith("<K_") ? 3 : 1, image.length() - 1), kind);
        }
        kinds.putAll(Map.of(",", K_COMMA, "(", OPENING_BRACKET, ")", CLOSING_BRACKET));
        return kinds;
    }

    void keyword(String word) {
        tokens.add(new Token(requireNonNull(KINDS.get(word), word), word));
    }

    /** For a term that stands where a value does. */
    void number(Term term, Place at) {
        tokens.add(new Token(S_LONG, register(term, at)));
    }

    /** For a term that may stand where only a name can: as a table, an alias or a function. */
    void name(Term term, Place at) {
        tokens.add(new Token(S_IDENTIFIER, "_".concat(register(term, at))));
    }

    private String register(Term term, Place at) {
        terms.add(term);
        places.add(at);
        return Integer.toString(terms.size() - 1);
    }

    /** Notes which lexemes the tokens since the last call came from. A token's columns are otherwise unused. */
    void stamp(int firstLexeme, int lastLexeme) {
        for (; stamped < tokens.size(); stamped++) {
            tokens.get(stamped).beginColumn = firstLexeme;
            tokens.get(stamped).endColumn = lastLexeme;
        }
    }

    @Override
    public Token getNextToken() {
        if (served < tokens.size()) {
            return tokens.get(served++);
        }
        var end = new Token(EOF, "");
        end.beginColumn = lexemes.size() - 1;
        return end;
    }

    /** The term behind a number or a name that JSqlParser hands back. */
    Term take(String image) {
        int index = Integer.parseInt(image, image.startsWith("_") ? 1 : 0, image.length(), 10);
        taken.set(index);
        return terms.get(index);
    }

    /** Near the last term that was taken. */
    Place here() {
        return taken.isEmpty() ? Place.NOWHERE : places.get(taken.length() - 1);
    }

    void requireAllTaken() {
        int missed = taken.nextClearBit(0);
        if (missed < terms.size()) {
            throw Halt.unsupported(
                    "This part of the query is not understood. Write it more plainly.", places.get(missed));
        }
    }

    Lexeme source(Token token) {
        return lexemes.get(Math.min(token.beginColumn, lexemes.size() - 1));
    }

    /** The SQL behind a run of tokens, with one space for each gap or comment. */
    String text(String sql, Token first, Token last) {
        var text = new StringBuilder();
        for (int i = first.beginColumn; i <= last.endColumn; i++) {
            Lexeme lexeme = lexemes.get(i);
            if (i > first.beginColumn && lexeme.start() > lexemes.get(i - 1).end()) {
                text.append(' ');
            }
            text.append(sql, lexeme.start(), lexeme.end());
        }
        return text.toString();
    }
}
