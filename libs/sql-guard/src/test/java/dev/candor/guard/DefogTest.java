package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.message.Json;
import dev.candor.message.Verdict;
import dev.candor.testing.Shared;
import dev.candor.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Defog's gold queries on PostgreSQL, under contracts that list each database's columns and declared keys. */
class DefogTest {
    record Sample(String contract, String gold) {}

    @Test
    void goldQueriesPassAndKeepTheirRows() throws IOException, SQLException {
        Path defog = Shared.path("data/defog");
        Map<String, List<Sample>> byDatabase = Files.readAllLines(defog.resolve("questions.jsonl")).stream()
                .map(line -> Json.read(line, Sample.class))
                .filter(sample -> sample.gold() != null)
                .collect(Collectors.groupingBy(Sample::contract));
        List<Verdict> verdicts = new ArrayList<>();
        for (var entry : byDatabase.entrySet()) {
            TestDatabase database = TestDatabase.create(
                    Dialect.POSTGRESQL, Files.readString(defog.resolve("databases/" + entry.getKey() + ".sql")));
            try (Connection connection = database.connect()) {
                Contract contract = Sandbox.contract(Dialect.POSTGRESQL, describe(connection.getMetaData()));
                var sandbox = new Sandbox(contract, new Guard(contract), database, connection);
                // One transaction, so that now() is the same for a draft and its printed form.
                connection.setAutoCommit(false);
                for (Sample sample : entry.getValue()) {
                    sameResult(sample.gold(), sandbox);
                    verdicts.add(sandbox.check(sample.gold()).verdict());
                }
            }
        }
        assertThat(verdicts).filteredOn(verdict -> !verdict.approved()).hasSizeLessThanOrEqualTo(verdicts.size() / 20);
    }

    private static void sameResult(String sql, Sandbox sandbox) {
        Ruling ruling = sandbox.checkPolicy(sql);
        assertThat(ruling.verdict().violations()).as(sql).isEmpty();
        Sandbox.Result expected = sandbox.run(sql);
        Sandbox.Result actual = sandbox.run(ruling.verdict().sql());
        assertThat(actual.error()).as(sql).isEmpty();
        assertThat(actual.names()).as(sql).isEqualTo(expected.names());
        assertThat(actual.sorted()).as(sql).isEqualTo(expected.sorted());
    }

    /** JSON is YAML too. */
    private static String describe(DatabaseMetaData database) throws SQLException {
        ObjectNode contract = Json.MAPPER
                .createObjectNode()
                .put("name", "defog")
                .put("contract_version", "1")
                .put("dialect", "postgresql");
        ObjectNode tables = contract.putObject("tables");
        for (ResultSet column = database.getColumns(null, "public", "%", "%"); column.next(); ) {
            tables.withObjectProperty(column.getString("TABLE_NAME"))
                    .withObjectProperty("columns")
                    .putObject(column.getString("COLUMN_NAME"))
                    .put("type", column.getString("TYPE_NAME"))
                    .put("nullable", column.getInt("NULLABLE") != DatabaseMetaData.columnNoNulls);
        }
        for (var table : tables.properties()) {
            for (ResultSet key = database.getPrimaryKeys(null, "public", table.getKey()); key.next(); ) {
                table.getValue().withArrayProperty("primary_key").add(key.getString("COLUMN_NAME"));
            }
            for (ResultSet key = database.getImportedKeys(null, "public", table.getKey()); key.next(); ) {
                table.getValue()
                        .withObjectProperty("columns")
                        .withObjectProperty(key.getString("FKCOLUMN_NAME"))
                        .put("ref", key.getString("PKTABLE_NAME") + "." + key.getString("PKCOLUMN_NAME"));
            }
        }
        return contract.toString();
    }
}
