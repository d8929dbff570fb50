package dev.candor.warehouse;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import dev.candor.message.Sql;
import dev.candor.warehouse.QueryOutcome.Invalid;
import dev.candor.warehouse.QueryOutcome.Unavailable;
import java.math.BigDecimal;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.core.Parser;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

final class PostgresEngine implements Engine {
    /** These follow the URL's own options, and so win. Unnamed statements are planned for their values each time. */
    private static final String FIXED_OPTIONS =
            "readOnlyMode=transaction&preferQueryMode=extended&prepareThreshold=0&defaultRowFetchSize=0"
                    + "&autosave=never&maxResultBuffer=" + 2 * Caps.MOST_BYTES;

    private static final String SETTINGS = """
            SELECT set_config('transaction_read_only', 'on', true),
                   set_config('standard_conforming_strings', 'on', true),
                   set_config('statement_timeout', ?, true),
                   set_config('TimeZone', ?, true),
                   set_config('role', coalesce(?, current_setting('role')), true),
                   set_config('search_path', concat_ws(', ', ?, nullif(current_setting('search_path'), '')), true)
            """;

    /** How long after the time limit a silent server is given up on. */
    private static final int GRACE_MILLIS = 3000;

    private static final Parameters PARAMETERS = new Parameters(1000, true);
    private static final String RESULT_BUFFER_FULL = "08S01";
    private static final Pattern DOLLARS = Pattern.compile("-?\\$[\\d,]+\\.\\d\\d");

    private final SourceAddress address;
    private final Session session;

    PostgresEngine(SourceAddress address, Session session) {
        this.address = address;
        this.session = session;
    }

    @Override
    public Class<Driver> driver() {
        return Driver.class;
    }

    @Override
    public String url() {
        return address.jdbcUrl() + (address.jdbcUrl().contains("?") ? "&" : "?") + FIXED_OPTIONS;
    }

    @Override
    public Properties properties() {
        var properties = new Properties();
        properties.putAll(Map.of(
                "ApplicationName", "candor", "connectTimeout", "5", "socketTimeout", "5", "tcpKeepAlive", "true"));
        return properties;
    }

    @Override
    public boolean readsInTransactions() {
        return true;
    }

    @Override
    public Reading begin(Connection connection, Duration timeLimit) throws SQLException {
        // Zero would mean no limit.
        int millis = (int) Math.max(1, Math.min(timeLimit.toMillis(), Integer.MAX_VALUE - GRACE_MILLIS));
        Connection physical = connection.unwrap(Connection.class);
        physical.setNetworkTimeout(Runnable::run, millis + GRACE_MILLIS);
        try (PreparedStatement settings = connection.prepareStatement(SETTINGS)) {
            settings.setString(1, String.valueOf(millis));
            settings.setString(2, session.zone().getId());
            settings.setString(3, session.role());
            settings.setString(4, session.schema() == null ? null : SqlNames.quoted(session.schema()));
            settings.execute();
        } catch (SQLException e) {
            rollBack(physical);
            throw e;
        }
        return () -> rollBack(physical);
    }

    private static void rollBack(Connection connection) throws SQLException {
        try {
            connection.rollback();
        } catch (SQLException broken) {
            // The outcome stands, and the pool drops a closed connection.
            connection.close();
        }
    }

    @Override
    public QueryOutcome query(Connection connection, Sql sql, Caps caps) throws SQLException {
        String capped = capped(sql, caps);
        // The driver would run each statement in turn, and the second could end the read-only transaction.
        if (Parser.parseJdbcSql(capped, true, true, true, false, false).size() != 1) {
            return new Invalid("Only one statement may run, with no semicolon.", false);
        }
        try (PreparedStatement statement = connection.prepareStatement(capped)) {
            PARAMETERS.bind(statement, sql);
            try (ResultSet result = statement.executeQuery()) {
                return read(result, caps);
            }
        }
    }

    /**
     * The server applies both caps, and sends one row past them. A cursor would do as well, but PostgreSQL plans no
     * parallel query for one.
     */
    private static String capped(Sql sql, Caps caps) {
        return """
                SELECT * FROM (
                  SELECT "candor row".*, octet_length("candor row"::text) AS "candor size",
                         sum(octet_length("candor row"::text)) OVER (ROWS UNBOUNDED PRECEDING) AS "candor total"
                  FROM (SELECT * FROM (
                %s
                  ) AS query LIMIT %s) AS "candor row"
                ) AS sized WHERE "candor total" - "candor size" <= %s
                """.formatted(sql.text(), caps.rowsToRead(), caps.bytes());
    }

    private QueryOutcome read(ResultSet result, Caps caps) throws SQLException {
        int totalColumn = result.getMetaData().getColumnCount();
        return new CappedRows(result, totalColumn - 2, caps)
                .read(
                        (column, type) -> Cells.of(value(result, column, type), session.zone()),
                        () -> result.getLong(totalColumn) > caps.bytes());
    }

    private static @Nullable Object value(ResultSet result, int column, ColumnType type) throws SQLException {
        return switch (type) {
            case INTEGER, BOOLEAN -> result.getObject(column);
            case DECIMAL -> decimal(result, column);
            case DATE -> result.getObject(column, LocalDate.class);
            case TIMESTAMP -> result.getObject(column, LocalDateTime.class);
            case TIMESTAMPTZ -> result.getObject(column, OffsetDateTime.class);
            case TEXT, OTHER -> result.getString(column);
        };
    }

    /** Money comes worded for the server's locale, and stays text unless that wording is beyond doubt. */
    private static @Nullable Object decimal(ResultSet result, int column) throws SQLException {
        if (!result.getMetaData().getColumnTypeName(column).equals("money")) {
            return result.getObject(column);
        }
        String money = result.getString(column);
        return money != null && DOLLARS.matcher(money).matches() ? new BigDecimal(money.replaceAll("[$,]", "")) : money;
    }

    @Override
    public SourceSchema schema(Connection connection) throws SQLException {
        return PostgresCatalog.read(connection, session);
    }

    @Override
    public QueryOutcome failure(SQLException error, Sql sql) {
        String state = requireNonNullElse(error.getSQLState(), "");
        ServerErrorMessage server = error instanceof PSQLException known ? known.getServerErrorMessage() : null;
        if (state.equals(RESULT_BUFFER_FULL)) {
            return TOO_LARGE;
        }
        if (state.equals("57014")) {
            return TOO_SLOW;
        }
        if (state.startsWith("53") || state.startsWith("54")) {
            return TOO_HUNGRY;
        }
        if (state.matches("(08|40|55|57|58|XX).*") && !state.equals("08P01")) {
            return new Unavailable(outage(error));
        }
        if (server == null) {
            return new Invalid("The query's placeholders or quotes do not match its parameters.", false);
        }
        String message = requireNonNullElse(server.getMessage(), "");
        // Only an error in the query's own text has a position, and no row has been read by then.
        if (server.getPosition() > 0) {
            return new Invalid(message, Set.of("42P01", "42703", "3F000").contains(state));
        }
        boolean raisedByAFunction = "exec_stmt_raise".equals(server.getRoutine()) || state.matches("(P0|38|39).*");
        return new Invalid(
                raisedByAFunction ? "A function in the database raised an error." : Redaction.of(message, sql), false);
    }

    @Override
    public String outage(SQLException error) {
        if (error.getCause() instanceof UnknownHostException) {
            return "The database's host name is unknown; check the source's URL.";
        }
        if (error.getCause() instanceof SocketTimeoutException || error.getSQLState() == null) {
            return "The database did not answer in time; check its load and the network.";
        }
        return switch (error.getSQLState()) {
            case "28P01" -> "The database refused the password; check the source's user and password.";
            case "28000" -> "The database does not let this user in; check the user, and the server's pg_hba.conf.";
            case "08004" ->
                "The database wants a password or TLS setting that was not given; check the source's password and sslmode.";
            case "3D000" -> "The server has no database of that name; check the source's URL.";
            case "08001" -> "The database cannot be reached; check that it is running, and the source's host and port.";
            case "53300" -> "The database has no connection to spare; raise its limit or try again later.";
            case "57P03" -> "The database is starting or stopping; try again shortly.";
            case "22023" -> "The database does not know the contract's role or time zone; correct the contract.";
            case "42501" -> "The source's user may not connect or take the contract's role; grant it that right.";
            case "08003", "08006", "57P01", "57P02" ->
                "The connection to the database was dropped; check that it is running, and try again.";
            default -> "The database failed with SQLSTATE " + error.getSQLState() + "; its log says why.";
        };
    }
}
