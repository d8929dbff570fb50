package dev.candor.tests.bench;

import dev.candor.stack.Part;
import dev.candor.testing.Shared;
import dev.candor.tests.Pipeline;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One more evidence sink for the stack, on a database of its own in the stack's PostgreSQL. It stores every run too. */
record SpareSink(Map<String, String> wiring, String database, Process process, Client client) implements AutoCloseable {
    static SpareSink start(Pipeline pipeline, String database) throws IOException, SQLException {
        Map<String, String> wiring = pipeline.stack().wiringOf(Part.SINK);
        execute(wiring, "postgres", "CREATE DATABASE " + database);
        int port;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path jar = Shared.projectRoot().resolve("evidence-sink/target/quarkus-app/quarkus-run.jar");
        Path log = pipeline.stack().state().log(Part.SINK).resolveSibling(database + ".log");
        var builder = new ProcessBuilder(
                java.toString(), "-Xmx128m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar.toString());
        builder.environment().putAll(wiring);
        builder.environment().put("CANDOR_EVIDENCE_URL", url(wiring, database));
        builder.environment().put("QUARKUS_HTTP_PORT", String.valueOf(port));
        builder.environment().remove("CANDOR_INSTANCE");
        return new SpareSink(
                wiring,
                database,
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start(),
                new Client(
                        URI.create("http://127.0.0.1:" + port),
                        Map.of("Authorization", "Bearer " + wiring.get("CANDOR_SINK_TOKEN"))));
    }

    void execute(String script) throws SQLException {
        execute(wiring, database, script);
    }

    /** The first column of each row. */
    List<String> texts(String query) throws SQLException {
        try (Connection connection = connect(wiring, database);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> texts = new ArrayList<>();
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
            return texts;
        }
    }

    @Override
    public void close() throws SQLException {
        process.destroyForcibly().onExit().join();
        execute(wiring, "postgres", "DROP DATABASE " + database + " WITH (FORCE)");
    }

    private static void execute(Map<String, String> wiring, String database, String script) throws SQLException {
        try (Connection connection = connect(wiring, database);
                Statement statement = connection.createStatement()) {
            statement.execute(script);
        }
    }

    private static Connection connect(Map<String, String> wiring, String database) throws SQLException {
        return DriverManager.getConnection(
                url(wiring, database), wiring.get("CANDOR_EVIDENCE_USER"), wiring.get("CANDOR_EVIDENCE_PASSWORD"));
    }

    private static String url(Map<String, String> wiring, String database) {
        return wiring.get("CANDOR_EVIDENCE_URL").replaceFirst("[^/]*$", database);
    }
}
