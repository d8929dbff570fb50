package dev.candor.guard.dialect;

/**
 * An operator of one dialect.
 *
 * @param text in upper case, with single spaces between its words
 * @param precedence higher binds tighter
 */
public record Operator(String text, Fixity fixity, int precedence) {
    public enum Fixity {
        PREFIX,
        INFIX,
        POSTFIX
    }
}
