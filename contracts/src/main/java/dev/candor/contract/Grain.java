package dev.candor.contract;

/** A length of calendar period, finest first. */
public enum Grain {
    DAY,
    WEEK,
    MONTH,
    QUARTER,
    YEAR
}
