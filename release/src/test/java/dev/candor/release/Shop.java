package dev.candor.release;

import dev.candor.contract.Dialect;
import dev.candor.testing.Shared;
import dev.candor.testing.TestDatabase;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** The database that the manual calls {@code shop}, on a PostgreSQL server that asks its reader for a password. */
record Shop(TestDatabase database, String url) {
    static final String PASSWORD = "tulip-47-granite";
    static final Path EXAMPLE = Shared.projectRoot().resolve("examples/contract-gate");

    private static final Pattern IN_THE_MANUAL = Pattern.compile("postgresql://reader@\\w+/shop");

    static Shop open() throws SQLException, IOException {
        TestDatabase server =
                TestDatabase.create(Dialect.POSTGRESQL, "CREATE ROLE reader LOGIN PASSWORD '" + PASSWORD + "'");
        server.execute("CREATE DATABASE shop");
        server.addLoginRule("host all reader all scram-sha-256");
        var database = new TestDatabase(Dialect.POSTGRESQL, server.url().replaceFirst("/test_\\d+", "/shop"));
        database.execute(tables() + "GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader");
        int port = URI.create(server.url().substring("jdbc:".length())).getPort();
        return new Shop(database, "postgresql://reader@localhost:" + port + "/shop");
    }

    static String tables() throws IOException {
        return Files.readString(EXAMPLE.resolve("shop.sql"));
    }

    /** The block's script, with this server in place of the manual's. */
    String script(Block block) {
        return IN_THE_MANUAL.matcher(block.script()).replaceAll(url);
    }

    String urlWith(String password) {
        return url.replace("reader@", "reader:" + password + "@");
    }
}
