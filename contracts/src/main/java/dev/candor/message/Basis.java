package dev.candor.message;

/** Where an answer's SQL came from. */
public enum Basis {
    VERIFIED_QUERY,
    METRIC,
    GENERATED_SQL,
    CALLER_SQL
}
