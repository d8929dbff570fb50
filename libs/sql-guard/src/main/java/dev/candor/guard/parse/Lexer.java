package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;
import dev.candor.guard.parse.Lexeme.Kind;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits SQL as its engine does. JSqlParser's own lexer has other comments, strings and ends of statements. */
final class Lexer {
    private static final String OPERATOR_CHARACTERS = "+-*/<>=~!@#%^&|`?";
    private static final List<String> LONG_SYMBOLS =
            List.of("->>", "->", "||", "<=", ">=", "<>", "!=", "==", "<<", ">>");
    private static final Pattern NUMBER = Pattern.compile("(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern DOLLAR_TAG = Pattern.compile("\\$(?:[A-Za-z_]\\w*+)?\\$");
    private static final String ESCAPES = "bfnrt\\'";
    private static final String ESCAPED = "\b\f\n\r\t\\'";

    private final String sql;
    private final boolean postgres;
    private final List<Lexeme> lexemes = new ArrayList<>();
    private final Nesting nesting = new Nesting();
    private int start;
    private int next;

    private Lexer(String sql, Engine engine) {
        this.sql = sql;
        this.postgres = engine.has(Trait.POSTGRES_LEXER);
    }

    /** The last lexeme is always an END. */
    static List<Lexeme> split(String sql, Engine engine) {
        Limits.checkText(sql);
        var lexer = new Lexer(sql, engine);
        while (lexer.skipBlanks()) {
            lexer.read();
        }
        lexer.add(Kind.END, "", "");
        return lexer.lexemes;
    }

    private char peek(int ahead) {
        return next + ahead < sql.length() ? sql.charAt(next + ahead) : '\0';
    }

    private boolean skipBlanks() {
        while (true) {
            start = next;
            if (" \t\n\r\f".indexOf(peek(0)) >= 0 || (next == 0 && peek(0) == '\uFEFF')) {
                next++;
            } else if (sql.startsWith("--", next)) {
                skipLine();
            } else if (sql.startsWith("/*", next)) {
                skipBlockComment();
            } else {
                return next < sql.length();
            }
        }
    }

    private void skipLine() {
        while (next < sql.length() && peek(0) != '\n' && !(postgres && peek(0) == '\r')) {
            next++;
        }
    }

    private void skipBlockComment() {
        next += 2;
        for (int open = 1; open > 0; next++) {
            if (next >= sql.length()) {
                throw Halt.syntax("This comment is never closed.", new Place(start));
            } else if (sql.startsWith("*/", next)) {
                open--;
                next++;
            } else if (postgres && sql.startsWith("/*", next)) {
                open++;
                next++;
            }
        }
    }

    private void read() {
        char first = peek(0);
        if (first == '\'') {
            add(Kind.STRING, quoted('\'', false), "");
        } else if (postgres && (first == 'E' || first == 'e') && peek(1) == '\'') {
            next++;
            add(Kind.STRING, quoted('\'', true), "");
        } else if (first == '"') {
            add(Kind.DOUBLE_QUOTED, quoted('"', false), "");
        } else if (!postgres && (first == '`' || first == '[')) {
            add(Kind.OTHERWISE_QUOTED, quoted(first == '[' ? ']' : '`', false), "");
        } else if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            number();
        } else if (startsWord(first)) {
            word();
        } else if ((first == '$' || (first == '?' && !postgres)) && isDigit(peek(1))) {
            next++;
            add(Kind.PARAMETER, rest(), "");
        } else if (first == ':' && startsWord(peek(1)) && !followsOperand()) {
            next++;
            add(Kind.NAMED_PARAMETER, rest(), "");
        } else if (!(postgres && first == '$' && dollarString())) {
            symbol();
        }
    }

    /** Tells the colon of {@code a[1:n]} from that of {@code :n}. */
    private boolean followsOperand() {
        return next > 0 && (inWord(sql.charAt(next - 1)) || sql.charAt(next - 1) == ')');
    }

    private String quoted(char close, boolean backslashes) {
        var value = new StringBuilder();
        next++;
        while (next < sql.length()) {
            char letter = sql.charAt(next++);
            if (backslashes && letter == '\\') {
                value.append(escaped());
            } else if (letter != close) {
                value.append(letter);
            } else if (peek(0) == close && close != ']') {
                value.append(sql.charAt(next++));
            } else {
                return value.toString();
            }
        }
        throw Halt.syntax("This quotation is never closed.", new Place(start));
    }

    private char escaped() {
        int known = ESCAPES.indexOf(peek(0));
        if (known < 0) {
            throw Halt.unsupported("Write this string in plain quotes, without E and its escapes.", new Place(start));
        }
        next++;
        return ESCAPED.charAt(known);
    }

    private boolean dollarString() {
        Matcher tag = DOLLAR_TAG.matcher(sql).region(next, sql.length());
        if (!tag.lookingAt()) {
            return false;
        }
        int close = sql.indexOf(tag.group(), tag.end());
        if (close < 0) {
            throw Halt.syntax("This quotation is never closed.", new Place(start));
        }
        next = close + tag.group().length();
        add(Kind.STRING, sql.substring(tag.end(), close), "");
        return true;
    }

    private void number() {
        Matcher number = NUMBER.matcher(sql).region(next, sql.length());
        next = number.lookingAt() ? number.end() : next;
        if (inWord(peek(0))) {
            throw Halt.syntax("Write a number in plain decimal digits, with a space after it.", new Place(start));
        }
        add(Kind.NUMBER, sql.substring(start, next), "");
    }

    private void word() {
        String text = rest();
        // Upper case turns some other letters into ASCII, which no engine would take for a keyword.
        boolean ascii = true;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            ascii &= letter < 0x80;
            if (letter >= 0x80 && (Character.isSpaceChar(letter) || Character.getType(letter) == Character.FORMAT)) {
                String message = "U+%04X is invisible or an unusual space. Use a plain space.".formatted((int) letter);
                throw Halt.syntax(message, new Place(start + i));
            }
        }
        add(Kind.WORD, text, ascii ? text.toUpperCase(Locale.ROOT) : "");
    }

    private String rest() {
        int from = next;
        while (inWord(peek(0))) {
            next++;
        }
        return sql.substring(from, next);
    }

    private void symbol() {
        next += postgres ? postgresSymbolLength() : fixedSymbolLength();
        String symbol = sql.substring(start, next);
        add(Kind.SYMBOL, symbol, symbol);
    }

    private int fixedSymbolLength() {
        for (String symbol : LONG_SYMBOLS) {
            if (sql.startsWith(symbol, next)) {
                return symbol.length();
            }
        }
        return 1;
    }

    /** A run of operator characters is one operator, less any signs at the end of a run of standard ones. */
    private int postgresSymbolLength() {
        if (sql.startsWith("::", next)) {
            return 2;
        }
        int length = 0;
        boolean standard = true;
        while (length < Limits.LONGEST_OPERATOR && continuesOperator(length)) {
            standard &= "+-*/<>=".indexOf(peek(length++)) >= 0;
        }
        while (standard && length > 1 && "+-".indexOf(peek(length - 1)) >= 0) {
            length--;
        }
        return Math.max(1, length);
    }

    private boolean continuesOperator(int ahead) {
        return OPERATOR_CHARACTERS.indexOf(peek(ahead)) >= 0
                && !sql.startsWith("--", next + ahead)
                && !sql.startsWith("/*", next + ahead);
    }

    private void add(Kind kind, String text, String word) {
        var lexeme = new Lexeme(kind, text, word, start, next);
        lexemes.add(lexeme);
        nesting.note(lexeme);
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    private static boolean startsWord(char letter) {
        return letter >= 0x80 || letter == '_' || Character.isLetter(letter);
    }

    private static boolean inWord(char letter) {
        return startsWord(letter) || isDigit(letter) || letter == '$';
    }
}
