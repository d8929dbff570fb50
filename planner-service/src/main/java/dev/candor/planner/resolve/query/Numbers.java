package dev.candor.planner.resolve.query;

import java.math.BigDecimal;

/** Numbers as they are after a trip through JSON, so that a query equals its own copy. */
final class Numbers {
    private static final int MOST_LONG_DIGITS = 18;

    private Numbers() {}

    static Object plain(BigDecimal number) {
        BigDecimal shortest = number.stripTrailingZeros();
        boolean whole = shortest.scale() <= 0 && shortest.precision() - shortest.scale() <= MOST_LONG_DIGITS;
        return whole ? (Object) shortest.longValueExact() : shortest;
    }
}
