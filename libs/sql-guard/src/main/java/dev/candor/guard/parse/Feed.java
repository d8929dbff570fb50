package dev.candor.guard.parse;

import static java.util.Objects.requireNonNull;
import static net.sf.jsqlparser.parser.CCJSqlParserConstants.CLOSING_BRACKET;
import static net.sf.jsqlparser.parser.CCJSqlParserConstants.EOF;
import static net.sf.jsqlparser.parser.CCJSqlParserConstants.K_COMMA;
import static net.sf.jsqlparser.parser.CCJSqlParserConstants.OPENING_BRACKET;
import static net.sf.jsqlparser.parser.CCJSqlParserConstants.S_IDENTIFIER;
import static net.sf.jsqlparser.parser.CCJSqlParserConstants.S_LONG;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.Token;

/**
 * The tokens that JSqlParser is given: keywords that we chose, and a number for each {@link Term}. It never sees a
 * name or a literal, so it cannot mistake one for syntax, and any term that it drops is missed at the end.
 */
final class Feed {
    private static final Map<String, Integer> KINDS = kinds();
    private static final Set<String> ENDS_OF_OPERANDS =
            Set.of(")", "END", "ASC", "DESC", "FIRST", "LAST", "ORDINALITY");
    private static final Set<String> BEFORE_VALUES =
            Set.of("+", "SELECT", "DISTINCT", "WHERE", "ON", "HAVING", "BY", "CASE", "WHEN", "THEN", "ELSE");

    private final List<Lexeme> lexemes;
    private final List<Token> tokens = new ArrayList<>();
    private final List<Term> terms = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final BitSet taken = new BitSet();

    private int stamped;
    private boolean afterOperand;

    Feed(List<Lexeme> lexemes) {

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
        afterOperand = ENDS_OF_OPERANDS.contains(word);
    }

    void value(Expr value) {
        number(new Term.Value(value), value.at());
    }

    /** Whether an operator would be infix here, and a name an alias. */
    boolean afterOperand() {
        return afterOperand;
    }

    void expectOperand() {
        afterOperand = false;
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
        afterOperand = true;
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

    /** Whether what comes next can only be a value. */
    boolean expectsValue() {
        return !tokens.isEmpty() && BEFORE_VALUES.contains(tokens.get(tokens.size() - 1).image);
    }

    /** The first token, linked to the rest. */
    Token linked() {
        ClauseOrder.rearrange(tokens);
        tokens.add(new Token(EOF, ""));
        stamp(lexemes.size() - 1, lexemes.size() - 1);
        for (int i = 1; i < tokens.size(); i++) {
            tokens.get(i - 1).next = tokens.get(i);
        }
        return tokens.get(0);
    }

    /** The term behind a number or a name that JSqlParser hands back. */
    Term take(String image) {
        if (!Character.isDigit(image.charAt(image.length() - 1))) {
            // JSqlParser takes some of its keywords for names where they fit nowhere else.
            throw Halt.syntax(image + " is unexpected after this.", here());
        }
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
