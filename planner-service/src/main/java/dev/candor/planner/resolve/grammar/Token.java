package dev.candor.planner.resolve.grammar;

/**
 * A word, a number or a symbol.
 *
 * @param key what it is compared by: a word has no accents and is in lower case
 * @param start where it is in the text
 */
public record Token(String key, int start, int end, boolean quoted) {
    public boolean numeric() {
        return Character.isDigit(key.charAt(0));
    }

    public boolean word() {
        return Character.isLetter(key.charAt(0));
    }
}
