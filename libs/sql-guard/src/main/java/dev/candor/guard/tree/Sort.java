package dev.candor.guard.tree;

/**
 * One key of an ORDER BY.
 *
 * @param direction what follows the key, such as {@code " DESC NULLS LAST"}, or nothing
 */
public record Sort(Expr key, String direction) {
    public Sort by(Expr other) {
        return new Sort(other, direction);
    }
}
