package dev.candor.warehouse;

import dev.candor.contract.ColumnType;
import dev.candor.message.ResultColumn;
import dev.candor.message.Sql;
import dev.candor.warehouse.QueryOutcome.Invalid;
import dev.candor.warehouse.QueryOutcome.Unavailable;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteLimits;

final class SqliteEngine implements Engine {
    private static final int STEPS_BETWEEN_CLOCK_READINGS = 1000;
    private static final Parameters PARAMETERS = new Parameters(0, false);

    /** Strings, comments and quoted names. The group is a double-quoted name. */
    private static final Pattern QUOTED =
            Pattern.compile("'[^']*+'|`[^`]*+`|\\[[^]]*+]|--[^\\n]*+|/\\*.*?\\*/|((?:\"[^\"]*+\")++)", Pattern.DOTALL);

    /** The driver puts SQLite's own words in brackets, after its own. */
    private static final Pattern OWN_WORDS = Pattern.compile("\\[\\w+] [^(]*\\((.*)\\)", Pattern.DOTALL);

    private final SourceAddress address;
    private final boolean strictNames;

    SqliteEngine(SourceAddress address, boolean strictNames) {
        this.address = address;
        this.strictNames = strictNames;
    }

    @Override
    public Class<JDBC> driver() {
        return JDBC.class;
    }

    @Override
    public String url() {
        return address.jdbcUrl();
    }

    @Override
    public Properties properties() {
        var config = new SQLiteConfig();
        config.setReadOnly(true);
        config.enableLoadExtension(false);
        return config.toProperties();
    }

    @Override
    public Optional<DatabaseFile> file() {
        return Optional.of(DatabaseFile.of(address));
    }

    @Override
    public Reading begin(Connection connection, Duration timeLimit) throws SQLException {
        SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
        sqlite.setLimit(SQLiteLimits.SQLITE_LIMIT_LENGTH, Caps.MOST_BYTES);
        sqlite.setLimit(SQLiteLimits.SQLITE_LIMIT_ATTACHED, 0);
        // A file that is locked or damaged fails here, where that cannot be taken for the query's fault.
        Catalog.text(connection, "SELECT 1 FROM sqlite_schema LIMIT 0");
        long deadline = System.nanoTime() + timeLimit.toNanos();
        // The driver's query time-out covers only the wait for a lock.
        ProgressHandler.setHandler(sqlite, STEPS_BETWEEN_CLOCK_READINGS, new ProgressHandler() {
            @Override
            protected int progress() {
                return System.nanoTime() - deadline > 0 ? 1 : 0;
            }
        });
        return () -> ProgressHandler.clearHandler(sqlite);
    }

    @Override
    public QueryOutcome query(Connection connection, Sql sql, Caps caps) throws SQLException {
        String text = strictNames ? withStrictNames(sql.text()) : sql.text();
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            if (statement.getParameterMetaData().getParameterCount()
                    != sql.params().size()) {
                return new Invalid("The query's placeholders do not match its parameters.", false);
            }
            PARAMETERS.bind(statement, sql);
            try (ResultSet result = statement.executeQuery()) {
                return read(result, caps);
            }
        }
    }

    /**
     * SQLite reads a double-quoted name that it cannot find as a string, so a dropped column would give rows of its own
     * name. A name in backticks is always a name, and so is one beside a dot.
     */
    private static String withStrictNames(String sql) {
        return QUOTED.matcher(sql).replaceAll(token -> {
            String name = token.group(1);
            if (name == null || sql.startsWith(".", token.end()) || sql.startsWith(".", token.start() - 1)) {
                return "$0";
            }
            String bare = name.substring(1, name.length() - 1).replace("\"\"", "\"");
            return Matcher.quoteReplacement('`' + bare.replace("`", "``") + '`');
        });
    }

    private static QueryOutcome read(ResultSet result, Caps caps) throws SQLException {
        int width = result.getMetaData().getColumnCount();
        QueryOutcome outcome = new CappedRows(result, width, caps)
                .read((column, type) -> cell(result.getObject(column), type), () -> false);
        if (!(outcome instanceof QueryOutcome.Rows found)) {
            return outcome;
        }
        List<ResultColumn> columns = IntStream.range(0, width)
                .mapToObj(index -> typedByValues(found, index))
                .toList();
        return new QueryOutcome.Rows(columns, found.rows(), found.truncated());
    }

    private static @Nullable Object cell(@Nullable Object value, ColumnType declared) {
        if (declared == ColumnType.BOOLEAN && value instanceof Integer flag && (flag == 0 || flag == 1)) {
            return flag == 1;
        }
        return Cells.of(value, ZoneOffset.UTC);
    }

    /** In SQLite a value has a type, and a column has only a leaning. */
    private static ResultColumn typedByValues(QueryOutcome.Rows found, int index) {
        ResultColumn column = found.columns().get(index);
        List<?> values = found.rows().stream().map(row -> row.get(index)).toList();
        ColumnType type = column.type();
        if (values.stream().anyMatch(String.class::isInstance)) {
            type = type.temporal() ? type : ColumnType.TEXT;
        } else if (values.stream().anyMatch(BigDecimal.class::isInstance)) {
            type = ColumnType.DECIMAL;
        } else if (values.stream().anyMatch(Long.class::isInstance) && type != ColumnType.DECIMAL) {
            type = ColumnType.INTEGER;
        }
        return new ResultColumn(column.name(), type, null);
    }

    @Override
    public SourceSchema schema(Connection connection) throws SQLException {
        return SqliteCatalog.read(connection);
    }

    @Override
    public QueryOutcome failure(SQLException error, Sql sql) {
        return switch (code(error)) {
            case SQLITE_INTERRUPT -> TOO_SLOW;
            case SQLITE_TOOBIG -> TOO_LARGE;
            case SQLITE_NOMEM, SQLITE_FULL -> TOO_HUNGRY;
            case SQLITE_OK, SQLITE_DONE, SQLITE_READONLY -> new Invalid("Only a query that reads rows may run.", false);
            case SQLITE_ERROR, SQLITE_MISMATCH, SQLITE_RANGE -> invalid(error, sql);
            default -> new Unavailable(outage(error));
        };
    }

    private static Invalid invalid(SQLException error, Sql sql) {
        String message = OWN_WORDS.matcher(String.valueOf(error.getMessage())).replaceFirst("$1");
        boolean drift = message.startsWith("no such table") || message.startsWith("no such column");
        boolean syntax = message.startsWith("near \"") && message.endsWith("syntax error");
        return new Invalid(syntax ? message : Redaction.of(message, sql), drift);
    }

    @Override
    public String outage(SQLException error) {
        return switch (code(error)) {
            case SQLITE_BUSY, SQLITE_LOCKED ->
                "Another program has locked the database file; try again when it has finished.";
            case SQLITE_NOTADB, SQLITE_CORRUPT ->
                "The file is damaged, encrypted or not a SQLite database; check the source's path.";
            case SQLITE_READONLY ->
                "The database file and its folder are read-only here; copy it with its -wal and -shm files, or checkpoint it.";
            default -> "The database file cannot be read; check the source's path and the file's permissions.";
        };
    }

    private static SQLiteErrorCode code(SQLException error) {
        return SQLiteErrorCode.getErrorCode(error.getErrorCode() & 0xff);
    }
}
