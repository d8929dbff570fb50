package dev.candor.warehouse;

import dev.candor.message.Sql;
import dev.candor.warehouse.QueryOutcome.TooExpensive;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;

/** All that differs between the databases. */
sealed interface Engine permits PostgresEngine, SqliteEngine, DuckDbEngine {
    TooExpensive TOO_SLOW = new TooExpensive("The query was stopped at its time limit.");
    TooExpensive TOO_LARGE = new TooExpensive("One row of the result is larger than an answer may be.");
    TooExpensive TOO_HUNGRY = new TooExpensive("The query needs more memory or space than the database allows it.");

    /** A read-only stretch of work that the database stops at a time limit. */
    interface Reading extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }

    static Engine of(SourceAddress address, Session session) {
        return switch (address.dialect()) {
            case POSTGRESQL -> new PostgresEngine(address, session);
            case SQLITE -> new SqliteEngine(address, session.strictNames());
            case DUCKDB -> new DuckDbEngine(address, session);
        };
    }

    Class<? extends Driver> driver();

    String url();

    Properties properties();

    /** SQL that each new connection runs once. */
    default String setUp() {
        return "";
    }

    /** The file that holds the database, for an engine that has no server. */
    default Optional<DatabaseFile> file() {
        return Optional.empty();
    }

    /** Whether {@link #begin} opens a transaction, which its reading ends. */
    default boolean readsInTransactions() {
        return false;
    }

    Reading begin(Connection connection, Duration timeLimit) throws SQLException;

    QueryOutcome query(Connection connection, Sql sql, Caps caps) throws SQLException;

    SourceSchema schema(Connection connection) throws SQLException;

    /** What an error from {@link #query} means. */
    QueryOutcome failure(SQLException error, Sql sql);

    /** The cause and the next step, for an error that is not the query's fault. */
    String outage(SQLException error);
}
