package dev.candor.testing;

import dev.candor.contract.Dialect;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;

/** A new, writable database on a real engine. PostgreSQL databases share one server for each JVM. */
public record TestDatabase(Dialect dialect, String url) {
    private static final AtomicInteger COUNT = new AtomicInteger();

    private static final class Server {
        static final EmbeddedPostgres POSTGRES = start();

        private static EmbeddedPostgres start() {
            try {
                return EmbeddedPostgres.builder().start();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A database in which the statements of {@code script} have run. */
    public static TestDatabase create(Dialect dialect, String script) throws SQLException, IOException {
        String name = "test_" + COUNT.incrementAndGet();
        String url = switch (dialect) {
            case POSTGRESQL -> createPostgres(name);
            case SQLITE -> "jdbc:sqlite:" + scratchFile(name + ".sqlite");
            case DUCKDB -> "jdbc:duckdb:" + scratchFile(name + ".duckdb");
        };
        var database = new TestDatabase(dialect, url);
        database.execute(script);
        return database;
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    public void execute(String script) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            if (dialect == Dialect.SQLITE) {
                // Only executeUpdate runs every statement of a script in this driver.
                statement.executeUpdate(script);
            } else {
                statement.execute(script);
            }
        }
    }

    /** Puts a line of {@code pg_hba.conf} ahead of the shared server's own, which trust everyone. */
    public void addLoginRule(String rule) throws SQLException, IOException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet setting = statement.executeQuery("SHOW hba_file")) {
            setting.next();
            Path rules = Path.of(setting.getString(1));
            Files.writeString(rules, rule + "\n" + Files.readString(rules));
        }
        execute("SELECT pg_reload_conf()");
    }

    private static String createPostgres(String name) throws SQLException {
        new TestDatabase(Dialect.POSTGRESQL, Server.POSTGRES.getJdbcUrl("postgres", "postgres"))
                .execute("CREATE DATABASE " + name);
        return Server.POSTGRES.getJdbcUrl("postgres", name);
    }

    private static Path scratchFile(String name) throws IOException {
        Path folder = Files.createTempDirectory("candor-test");
        Path file = folder.resolve(name);
        folder.toFile().deleteOnExit();
        file.toFile().deleteOnExit();
        return file;
    }
}
