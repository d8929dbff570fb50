package dev.candor.guard.tree;

/**
 * Bounds the work of one check. Short SQL can stand for a huge tree, through stars, aliases and CTEs that use each
 * other twice. Steps are counted, not time, so that a verdict is the same on every machine.
 */
public final class Budget {
    private static final int STEPS = 2_000_000;

    private int left = STEPS;

    public int spent() {
        return STEPS - left;
    }

    public void spend(int steps) {
        left -= steps;
        if (left < 0) {
            throw Halt.tooComplex("This query is too intricate to check. Split it into simpler ones.", Place.NOWHERE);
        }
    }
}
