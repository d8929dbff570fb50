package dev.candor.guard.parse;

import dev.candor.guard.tree.Place;

/**
 * One token of the draft.
 *
 * @param text a string's or quoted name's value; anything else as written
 * @param word an unquoted word in upper case, or a symbol; otherwise empty, so that it matches no keyword
 */
record Lexeme(Kind kind, String text, String word, int start, int end) {
    enum Kind {
        WORD,
        DOUBLE_QUOTED,
        /** In backticks or square brackets. */
        OTHERWISE_QUOTED,
        STRING,
        NUMBER,
        PARAMETER,
        NAMED_PARAMETER,
        SYMBOL,
        END
    }

    boolean is(String keywordOrSymbol) {
        return word.equals(keywordOrSymbol);
    }

    boolean isName() {
        return kind == Kind.WORD || kind == Kind.DOUBLE_QUOTED || kind == Kind.OTHERWISE_QUOTED;
    }

    Place at() {
        return new Place(start);
    }
}
