package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Caller;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.testing.TestDatabase;
import dev.candor.text.Resources;
import dev.candor.text.Words;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;

/** A contract, its critic, and a real database to run drafts and printed SQL on. */
record Sandbox(Contract contract, Guard guard, TestDatabase database, Connection connection) {
    private static final Map<Dialect, Sandbox> PARCELS = new ConcurrentHashMap<>();

    /** The columns' names and each row as text, or the engine's error. */
    record Result(List<String> names, List<String> rows, String error) {
        boolean failed() {
            return !error.isEmpty();
        }

        List<String> sorted() {
            return rows.stream().sorted().toList();
        }
    }

    static Sandbox parcels(Dialect dialect) {
        return PARCELS.computeIfAbsent(
                dialect, unused -> of(dialect, resource("parcels.yaml"), resource("parcels.sql")));
    }

    static Sandbox of(Dialect dialect, String yaml, String script) {
        try {
            Contract contract = contract(dialect, yaml);
            TestDatabase database = TestDatabase.create(dialect, script);
            return new Sandbox(contract, new Guard(contract), database, database.connect());
        } catch (SQLException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    static Contract contract(Dialect dialect, String yaml) {
        return ContractLoader.parse(yaml.replace("dialect: postgresql", "dialect: " + Words.of(dialect)), "test.yaml");
    }

    static String resource(String name) {
        return Resources.text(Sandbox.class, name);
    }

    Access access(Map<String, List<String>> claims) {
        return Access.of(contract, new Caller("tester", claims)).orElseThrow();
    }

    Ruling check(String sql, Object... params) {
        return guard.check(Access.unrestricted(contract), new Sql(sql, List.of(params)), Set.of());
    }

    Ruling checkPolicy(String sql) {
        return guard.checkPolicy(Access.unrestricted(contract), Sql.of(sql));
    }

    static Ruling.Approved approved(Ruling ruling) {
        assertThat(ruling.verdict().violations()).isEmpty();
        return (Ruling.Approved) ruling;
    }

    static List<ViolationCode> codes(Ruling ruling) {
        return ruling.verdict().violations().stream().map(Violation::code).toList();
    }

    /** Sends the text as it is, with no placeholders. */
    Result run(String sql) {
        return run(connection, sql);
    }

    static Result run(Connection connection, String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            return read(statement.executeQuery(sql));
        } catch (SQLException e) {
            return new Result(List.of(), List.of(), e.toString());
        }
    }

    Result run(Sql jdbc) {
        try (PreparedStatement statement = connection.prepareStatement(jdbc.text())) {
            for (int i = 0; i < jdbc.params().size(); i++) {
                statement.setObject(i + 1, jdbc.params().get(i));
            }
            return read(statement.executeQuery());
        } catch (SQLException e) {
            return new Result(List.of(), List.of(), e.toString());
        }
    }

    private static Result read(ResultSet results) throws SQLException {
        List<String> names = new ArrayList<>();
        for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
            names.add(results.getMetaData().getColumnLabel(i));
        }
        List<String> rows = new ArrayList<>();
        while (results.next()) {
            var row = new StringJoiner("|");
            for (int i = 1; i <= names.size(); i++) {
                row.add(results.getString(i));
            }
            rows.add(row.toString());
        }
        return new Result(names, rows, "");
    }
}
