package dev.candor.cli.introspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The SQL of a table, a view or a constraint, as tokens. It is skimmed, since the engines store any SQL at all. */
record Definition(List<Token> tokens) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        NUMBER,
        SIGN
    }

    /** Quotes are taken off, and a word is in lower case. */
    record Token(Kind kind, String text) {
        boolean is(String wordOrSign) {
            return (kind == Kind.WORD || kind == Kind.SIGN) && text.equals(wordOrSign);
        }

        boolean isName() {
            return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
        }

        boolean names(String name) {
            return isName() && text.equalsIgnoreCase(name);
        }
    }

    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>--[^\\n]*+|/\\*.*?\\*/)|(?<string>(?:'[^']*+')++)"
                    + "|(?<quoted>(?:\"[^\"]*+\")++|`[^`]*+`|(?<![\\w)])\\[[^]'\\d][^]]*+])"
                    + "|(?<number>-?\\d++(?:\\.\\d++)?)|(?<word>[\\p{L}_][\\p{L}\\p{M}\\p{N}_$]*+)|::|[<>!=]=|<>|\\S",
            Pattern.DOTALL);

    static Definition of(String sql) {
        List<Token> tokens = new ArrayList<>();
        Matcher token = TOKEN.matcher(sql);
        while (token.find()) {
            if (token.group("string") != null) {
                tokens.add(new Token(Kind.STRING, unquote(token.group())));
            } else if (token.group("quoted") != null) {
                tokens.add(new Token(Kind.QUOTED_NAME, unquote(token.group())));
            } else if (token.group("word") != null) {
                tokens.add(new Token(Kind.WORD, token.group().toLowerCase(Locale.ROOT)));
            } else if (token.group("comment") == null) {
                tokens.add(new Token(token.group("number") == null ? Kind.SIGN : Kind.NUMBER, token.group()));
            }
        }
        return new Definition(tokens);
    }

    private static String unquote(String quoted) {
        String quote = quoted.substring(quoted.length() - 1);
        return quoted.substring(1, quoted.length() - 1).replace(quote + quote, quote);
    }

    /** Every name in it, in lower case. */
    Set<String> names() {
        return tokens.stream()
                .filter(Token::isName)
                .map(token -> token.text().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    boolean has(String wordOrSign) {
        return tokens.stream().anyMatch(token -> token.is(wordOrSign));
    }

    /** The token at an index, or a blank one past either end. */
    Token at(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : new Token(Kind.SIGN, "");
    }

    Token last() {
        return at(tokens.size() - 1);
    }

    /** What stands in the brackets after each use of a keyword. */
    List<Definition> bracketsAfter(String keyword) {
        return IntStream.range(0, tokens.size())
                .filter(index -> at(index).is(keyword) && at(index + 1).is("("))
                .mapToObj(index -> until(index + 2, ")"))
                .toList();
    }

    /** In a CREATE TABLE, the part that defines a column. Anything else is returned whole. */
    Definition ofColumn(String name) {
        int start = tokens.indexOf(new Token(Kind.SIGN, "(")) + 1;
        while (at(0).is("create") && start < tokens.size()) {
            Definition part = until(start, ",");
            if (part.at(0).names(name)) {
                return part;
            }
            start += part.tokens.size() + 1;
        }
        return this;
    }

    /** Up to a sign outside any brackets that open on the way, or to the end of those that it starts in. */
    Definition until(int start, String sign) {
        int depth = 0;
        int end = start;
        for (; end < tokens.size() && !(depth == 0 && (at(end).is(sign) || at(end).is(")"))); end++) {
            if (at(end).is("(")) {
                depth++;
            } else if (at(end).is(")")) {
                depth--;
            }
        }
        return new Definition(tokens.subList(start, end));
    }
}
