package dev.candor.warehouse;

import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import dev.candor.message.Sql;
import dev.candor.warehouse.QueryOutcome.Invalid;
import dev.candor.warehouse.QueryOutcome.Unavailable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

final class DuckDbEngine implements Engine {
    private static final long MILLIS_BETWEEN_INTERRUPTS = 50;
    private static final ScheduledThreadPoolExecutor ALARMS = alarms();
    private static final Parameters PARAMETERS = new Parameters(38, false);
    private static final Pattern ERROR = Pattern.compile("([A-Za-z ]+) Error: (.*)");
    private static final Pattern MISSING =
            Pattern.compile("(Table with name|Referenced column|Table .* does not have a column|Schema with name).*");

    private final SourceAddress address;
    private final Session session;

    DuckDbEngine(SourceAddress address, Session session) {
        this.address = address;
        this.session = session;
    }

    private static ScheduledThreadPoolExecutor alarms() {
        var threads = BasicThreadFactory.builder()
                .namingPattern("duckdb-time-limit")
                .daemon(true)
                .build();
        var alarms = new ScheduledThreadPoolExecutor(1, threads);
        alarms.setRemoveOnCancelPolicy(true);
        return alarms;
    }

    @Override
    public Class<DuckDBDriver> driver() {
        return DuckDBDriver.class;
    }

    @Override
    public String url() {
        return address.jdbcUrl();
    }

    @Override
    public Properties properties() {
        var properties = new Properties();
        properties.put(DuckDBDriver.DUCKDB_READONLY_PROPERTY, "true");
        // Each connection is its own instance, so that one query's hunger for memory cannot fail another.
        properties.put(DuckDBDriver.JDBC_INSTANCE_CACHE, "false");
        properties.put("memory_limit", "512MB");
        properties.put("autoinstall_known_extensions", "false");
        properties.put("autoload_known_extensions", "false");
        return properties;
    }

    /** Read-only mode alone still reads and writes other files. */
    @Override
    public String setUp() {
        String schema = session.schema() == null ? "" : "USE " + SqlNames.quoted(session.schema()) + ";";
        return schema + """
                SET TimeZone = '%s';
                SET temp_directory = '';
                SET enable_external_access = false;
                SET lock_configuration = true
                """.formatted(session.zone().getId());
    }

    @Override
    public Optional<DatabaseFile> file() {
        return Optional.of(DatabaseFile.of(address));
    }

    @Override
    public Reading begin(Connection connection, Duration timeLimit) throws SQLException {
        // The connection is read-only, and only a statement can be interrupted.
        return () -> {};
    }

    private static void interrupt(Statement statement) {
        try {
            statement.cancel();
        } catch (SQLException finished) {
            // The query ended as the alarm rang.
        }
    }

    @Override
    public QueryOutcome query(Connection connection, Sql sql, Caps caps) throws SQLException {
        String capped = capped(sql, caps);
        try (PreparedStatement statement = connection.prepareStatement(capped)) {
            PARAMETERS.bind(statement, sql);
            // An interrupt that comes just before the query starts is lost, so it is repeated.
            Future<?> alarm = ALARMS.scheduleWithFixedDelay(
                    () -> interrupt(statement),
                    caps.time().toMillis(),
                    MILLIS_BETWEEN_INTERRUPTS,
                    TimeUnit.MILLISECONDS);
            try (ResultSet result = statement.executeQuery()) {
                return read(result, caps);
            } finally {
                alarm.cancel(false);
            }
        }
    }

    /**
     * The driver copies thousands of rows to the heap at once, so the engine must empty those past the cap on bytes.
     * Each value comes twice: as it is, and as text for the types that an answer has no better form for.
     */
    private static String capped(Sql sql, Caps caps) {
        return """
                SELECT CASE WHEN NOT "candor over" THEN COLUMNS(* EXCLUDE "candor over") END,
                       CASE WHEN NOT "candor over" THEN COLUMNS(* EXCLUDE "candor over")::VARCHAR END,
                       "candor over"
                FROM (
                  SELECT *, sum(strlen(row(*COLUMNS(*))::VARCHAR)) OVER (ROWS UNBOUNDED PRECEDING) > %s AS "candor over"
                  FROM (SELECT * FROM (
                %s
                  ) LIMIT %s))
                """.formatted(caps.bytes(), sql.text(), caps.rowsToRead());
    }

    private QueryOutcome read(ResultSet result, Caps caps) throws SQLException {
        int overColumn = result.getMetaData().getColumnCount();
        int width = overColumn / 2;
        return new CappedRows(result, width, caps)
                .read(
                        (column, type) -> cell(result, column, result.getString(width + column), type),
                        () -> result.getBoolean(overColumn));
    }

    private @Nullable Object cell(ResultSet result, int column, @Nullable String text, ColumnType type)
            throws SQLException {
        if (text == null || (type.temporal() && text.endsWith("infinity"))) {
            return text;
        }
        return switch (type) {
            case INTEGER, DECIMAL, BOOLEAN -> Cells.of(result.getObject(column), session.zone());
            case TIMESTAMPTZ -> Cells.of(result.getObject(column, OffsetDateTime.class), session.zone());
            // The driver would pass it through the JVM's zone, where some times of day do not exist.
            case TIMESTAMP -> text.replaceFirst(" (?=\\d)", "T");
            case DATE, TEXT, OTHER -> text;
        };
    }

    @Override
    public SourceSchema schema(Connection connection) throws SQLException {
        return DuckDbCatalog.read(connection);
    }

    @Override
    public QueryOutcome failure(SQLException error, Sql sql) {
        Matcher parts = ERROR.matcher(String.valueOf(error.getMessage()));
        String kind = parts.find() ? parts.group(1).strip() : "Invalid Input";
        return switch (kind) {
            case "INTERRUPT" -> TOO_SLOW;
            case "Out of Memory" -> TOO_HUNGRY;
            case "IO", "FATAL", "Connection", "Serialization" -> new Unavailable(outage(error));
            // These come before any row is read. Their later lines name columns that the contract may not list.
            case "Parser", "Binder", "Catalog" ->
                new Invalid(parts.group(2), MISSING.matcher(parts.group(2)).matches());
            case "Permission" -> new Invalid("A query may read nothing but the database itself.", false);
            case "Conversion" -> new Invalid("A value could not be converted to the type that the query needs.", false);
            case "Out of Range" -> new Invalid("A value is out of range for its type or function.", false);
            default -> new Invalid("A function or operator was given a value that it does not accept.", false);
        };
    }

    @Override
    public String outage(SQLException error) {
        String message = String.valueOf(error.getMessage());
        if (message.contains("Could not set lock")) {
            return "Another program has the database file open for writing; try again when it has closed it.";
        }
        if (message.contains("Unknown TimeZone") || message.contains("No catalog + schema")) {
            return "The database does not know the contract's schema or time zone; correct the contract.";
        }
        return "The file cannot be read as a DuckDB database; check the source's path and options, and the file's permissions and version.";
    }
}
