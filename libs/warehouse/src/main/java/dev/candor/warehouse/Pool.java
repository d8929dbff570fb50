package dev.candor.warehouse;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.configuration.supplier.AgroalDataSourceConfigurationSupplier;
import io.agroal.api.security.NamePrincipal;
import io.agroal.api.security.SimplePassword;
import io.agroal.pool.DataSource;
import io.agroal.pool.wrapper.ConnectionWrapper;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Lends connections that are known to be alive, and to be on the source's current file if it has one. */
final class Pool implements AutoCloseable {
    private static final Duration CONNECT_TIME_LIMIT = Duration.ofSeconds(10);
    private static final int PING_SECONDS = 2;
    /** Short, because an open DuckDB file keeps its writers out. */
    private static final Duration IDLE_LIFE = Duration.ofSeconds(30);

    interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    private final Engine engine;
    private final @Nullable DatabaseFile file;
    private final int size;
    private final Semaphore turns;
    private final Map<Connection, DatabaseFile.Version> openedOn = Collections.synchronizedMap(new WeakHashMap<>());
    private final AgroalDataSource connections;

    Pool(Engine engine, SourceAddress address, int size) {
        this.engine = engine;
        this.file = engine.file().orElse(null);
        this.size = size;
        this.turns = new Semaphore(size, true);
        var settings = new AgroalDataSourceConfigurationSupplier();
        var factory = settings.connectionPoolConfiguration()
                .maxSize(size)
                .acquisitionTimeout(CONNECT_TIME_LIMIT)
                .reapTimeout(IDLE_LIFE)
                .connectionFactoryConfiguration()
                .connectionProviderClass(engine.driver())
                .jdbcUrl(engine.url())
                .initialSql(engine.setUp())
                .readOnly(true)
                .autoCommit(!engine.readsInTransactions());
        engine.properties().forEach((name, value) -> factory.jdbcProperty(name.toString(), value.toString()));
        if (address.user() != null) {
            factory.principal(new NamePrincipal(address.user()));
        }
        if (address.password() != null) {
            factory.credential(new SimplePassword(address.password()));
        }
        this.connections = new DataSource(settings.get());
    }

    <T> T use(Work<T> work) throws SourceException {
        turns.acquireUninterruptibly();
        try {
            // Agroal's own check on borrowing would try for ever if new connections failed it too.
            for (int discarded = 0; discarded <= size; discarded++) {
                DatabaseFile.Version version = file == null ? null : versionOf(file);
                try (Connection connection = connections.getConnection()) {
                    if (version == null ? connection.isValid(PING_SECONDS) : isOn(version, connection)) {
                        return work.on(connection);
                    }
                    ((ConnectionWrapper) connection).getHandler().setFlushOnly();
                }
            }
            throw new SourceException(
                    "Connections to the database keep failing; check that it is running, and try again.");
        } catch (SQLException e) {
            throw new SourceException(engine.outage(e));
        } finally {
            turns.release();
        }
    }

    private static DatabaseFile.Version versionOf(DatabaseFile file) throws SourceException {
        return file.version()
                .orElseThrow(() -> new SourceException(
                        "The database file is missing or empty; restore it, or correct the source's path."));
    }

    /** A connection to a file that has since been replaced would go on reading the old one. */
    private boolean isOn(DatabaseFile.Version version, Connection connection) throws SQLException {
        return version.equals(openedOn.computeIfAbsent(connection.unwrap(Connection.class), unused -> version));
    }

    @Override
    public void close() {
        connections.close();
    }
}
