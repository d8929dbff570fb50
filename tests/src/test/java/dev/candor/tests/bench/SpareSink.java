package dev.candor.tests.bench;

import dev.candor.stack.Part;
import dev.candor.tests.Pipeline;
import dev.candor.tests.Replica;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One more evidence sink for the stack, on a database of its own in the stack's PostgreSQL. It stores every run too. */
record SpareSink(Map<String, String> wiring, String database, Replica replica, Client client) implements AutoCloseable {
    static SpareSink start(Pipeline pipeline, String database) throws IOException, SQLException {
        Map<String, String> wiring = pipeline.stack().wiringOf(Part.SINK);
        execute(wiring, "postgres", "CREATE DATABASE " + database);
        Replica replica = Replica.start(pipeline, Part.SINK, Map.of("CANDOR_EVIDENCE_URL", url(wiring, database)));
        var client = new Client(replica.url(), Map.of("Authorization", "Bearer " + wiring.get("CANDOR_SINK_TOKEN")));
        return new SpareSink(wiring, database, replica, client);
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
        replica.close();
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
