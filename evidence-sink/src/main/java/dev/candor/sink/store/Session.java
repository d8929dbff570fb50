package dev.candor.sink.store;

import dev.candor.message.Json;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A connection to the evidence database, on which nothing lasts until it is committed. */
public final class Session implements AutoCloseable {
    public interface Source {
        Connection connect() throws SQLException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;

    private Session(Connection connection) {
        this.connection = connection;
    }

    public static Session open(Source source) throws SQLException {
        return open(source, Connection.TRANSACTION_READ_COMMITTED);
    }

    /** Sees the database as it was at its first query, whatever is written meanwhile. */
    public static Session snapshot(Source source) throws SQLException {
        return open(source, Connection.TRANSACTION_REPEATABLE_READ);
    }

    private static Session open(Source source, int isolation) throws SQLException {
        Connection connection = source.connect();
        try {
            connection.setTransactionIsolation(isolation);
            connection.setAutoCommit(false);
            return new Session(connection);
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /**
     * Makes this the one session that writes, unless another is. The database ends a writer that falls silent, so a
     * replica that hangs or is cut off gives way.
     */
    public boolean becomeWriter() throws SQLException {
        execute("""
                SET idle_session_timeout = '30s';
                SET idle_in_transaction_session_timeout = '30s';
                SET plan_cache_mode = force_custom_plan""");
        String lock = "SELECT pg_try_advisory_lock('entries'::regclass::oid::bigint)";
        boolean won = query(lock, row -> row.getBoolean(1)).get(0);
        commit();
        return won;
    }

    public void commit() throws SQLException {
        connection.commit();
    }

    @Override
    public void close() throws SQLException {
        try (connection) {
            connection.rollback();
        }
    }

    <T> List<T> query(String sql, RowReader<T> reader, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, parameters);
            List<T> values = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    values.add(reader.read(rows));
                }
            }
            return values;
        }
    }

    /** Reads a query whose one column is JSON. */
    <T> List<T> query(String sql, Class<T> type, Object... parameters) throws SQLException {
        return query(sql, row -> Json.read(row.getBytes(1), type), parameters);
    }

    /** Returns how many rows it changed. A collection of strings is bound as an array. */
    int execute(String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, parameters);
            statement.execute();
            return statement.getUpdateCount();
        }
    }

    private static void bind(PreparedStatement statement, Object[] parameters) throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            Object value = parameters[i];
            if (value instanceof Instant instant) {
                value = OffsetDateTime.ofInstant(instant, ZoneOffset.UTC);
            } else if (value instanceof Collection<?> strings) {
                value = strings.stream().map(String.class::cast).toArray(String[]::new);
            }
            statement.setObject(i + 1, value);
        }
    }
}
