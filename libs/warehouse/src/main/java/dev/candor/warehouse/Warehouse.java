package dev.candor.warehouse;

import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.message.Sql;
import dev.candor.text.Words;
import dev.candor.warehouse.QueryOutcome.Unavailable;
import java.sql.SQLException;
import java.time.Duration;

/** One source, read within limits. It connects on first use, and many threads may share it. */
public final class Warehouse implements AutoCloseable {
    private static final Duration SCHEMA_TIME_LIMIT = Duration.ofSeconds(60);

    private final Engine engine;
    private final Pool pool;
    private final Dialect actual;
    private final Dialect expected;

    /** Callers beyond {@code connections} wait their turn, and the wait does not count against their time limit. */
    public Warehouse(Contract contract, SourceAddress address, int connections) {
        this(contract.dialect(), Session.of(contract, true), address, connections);
    }

    private Warehouse(Dialect expected, Session session, SourceAddress address, int connections) {
        this.engine = Engine.of(address, session);
        this.pool = new Pool(engine, address, connections);
        this.actual = address.dialect();
        this.expected = expected;
    }

    /** For SQL that the critic did not print, which SQLite must read as it does anywhere else. */
    public static Warehouse forUncheckedSql(Contract contract, SourceAddress address, int connections) {
        return new Warehouse(contract.dialect(), Session.of(contract, false), address, connections);
    }

    /** The schema of a source that has no contract yet. */
    public static SourceSchema schemaOf(SourceAddress address) throws SourceException {
        try (var warehouse = new Warehouse(address.dialect(), Session.DEFAULT, address, 1)) {
            return warehouse.schema();
        }
    }

    /**
     * Runs one query, whose placeholders are question marks.
     *
     * @param maxBytes the most that the rows may take as JSON; never more than 16 MB are kept
     */
    public QueryOutcome query(Sql jdbc, int maxRows, long maxBytes, Duration timeLimit) {
        try {
            return read(timeLimit, connection -> {
                try {
                    return engine.query(connection, jdbc, new Caps(maxRows, maxBytes, timeLimit));
                } catch (SQLException e) {
                    return engine.failure(e, jdbc);
                }
            });
        } catch (SourceException e) {
            return new Unavailable(e.getMessage());
        }
    }

    /** What the contract's role may read, as it is now. */
    public SourceSchema schema() throws SourceException {
        return read(SCHEMA_TIME_LIMIT, engine::schema);
    }

    private <T> T read(Duration timeLimit, Pool.Work<T> work) throws SourceException {
        if (actual != expected) {
            throw new SourceException("The contract's dialect is %s and its source is %s; correct one of them."
                    .formatted(Words.of(expected), Words.of(actual)));
        }
        return pool.use(connection -> {
            try (Engine.Reading unused = engine.begin(connection, timeLimit)) {
                return work.on(connection);
            }
        });
    }

    @Override
    public void close() {
        pool.close();
    }
}
