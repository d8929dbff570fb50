package dev.candor.contract;

/** The engine behind a contract. */
public enum Dialect {
    POSTGRESQL,
    SQLITE,
    DUCKDB
}
