package dev.candor.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.Role;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import dev.candor.guard.Ruling;
import dev.candor.message.Caller;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.message.Profile;
import dev.candor.message.Sql;
import dev.candor.testing.TestDatabase;
import dev.candor.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A contract and its database, asked as the services ask them: the SQL that runs is what the guard prints. */
final class Source {
    static final LocalDate TODAY = LocalDate.of(2024, 9, 10);
    private static final Map<Dialect, Source> SHOPS = new EnumMap<>(Dialect.class);

    private final Contract contract;
    private final Guard guard;
    private final Metrics metrics;
    private final Connection connection;

    Source(String yaml, Dialect dialect, String script) {
        contract = contract(yaml, dialect);
        guard = new Guard(contract);
        metrics = new Metrics(guard, contract);
        assertThat(metrics.problems()).isEmpty();
        try {
            connection = TestDatabase.create(dialect, script).connect();
        } catch (SQLException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    static synchronized Source shop(Dialect dialect) {
        return SHOPS.computeIfAbsent(
                dialect, unused -> new Source(resource("shop.yaml"), dialect, ShopData.script(dialect)));
    }

    static Contract contract(String yaml, Dialect dialect) {
        return ContractLoader.parse(yaml.replace("DIALECT", Words.of(dialect)), "test.yaml");
    }

    static Access access(Contract contract, String roleName) {
        Role role = contract.roles().stream()
                .filter(candidate -> candidate.name().equals(roleName))
                .findFirst()
                .orElseThrow();
        return new Access(contract, role, Caller.ANONYMOUS);
    }

    /** Reads JSON in which single quotes stand for double ones. */
    static MetricQuery query(String json) {
        return Json.read(json.replace('\'', '"'), MetricQuery.class);
    }

    static String resource(String name) {
        try (InputStream stream = Source.class.getResourceAsStream(name)) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows with every number as a decimal of seven places, at which all engines and references agree. */
    static List<List<Object>> comparable(List<List<Object>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(Source::comparable).toList())
                .toList();
    }

    private static Object comparable(Object cell) {
        return cell instanceof Number
                ? new BigDecimal(cell.toString())
                        .setScale(9, RoundingMode.HALF_UP)
                        .setScale(7, RoundingMode.HALF_UP)
                : cell;
    }

    MetricAnswer ask(String json, Profile.DateRange... profile) {
        return ask(Role.DEFAULT_NAME, query(json), profile);
    }

    MetricAnswer ask(String role, MetricQuery query, Profile.DateRange... profile) {
        Access access = access(contract, role);
        CompiledQuery compiled = metrics.compile(access, query, TODAY);
        Ruling ruling = guard.checkPolicy(access, compiled.sql());
        assertThat(ruling).as(compiled.sql().text()).isInstanceOf(Ruling.Approved.class);
        List<List<Object>> rows = run(((Ruling.Approved) ruling).jdbc());
        int kept = Math.min(rows.size(), contract.limits().maxRows());
        return compiled.present(rows.subList(0, kept), kept < rows.size(), List.of(profile));
    }

    List<List<Object>> run(Sql sql) {
        try (PreparedStatement statement = connection.prepareStatement(sql.text())) {
            for (int i = 0; i < sql.params().size(); i++) {
                Object value = sql.params().get(i);
                if (value instanceof String && contract.dialect() == Dialect.POSTGRESQL) {
                    statement.setObject(i + 1, value, java.sql.Types.OTHER);
                } else {
                    statement.setObject(i + 1, value);
                }
            }
            try (ResultSet result = statement.executeQuery()) {
                return rows(result);
            }
        } catch (SQLException e) {
            throw new AssertionError(e.getMessage() + " in " + sql, e);
        }
    }

    private static List<List<Object>> rows(ResultSet result) throws SQLException {
        List<List<Object>> rows = new ArrayList<>();
        while (result.next()) {
            List<Object> row = new ArrayList<>();
            for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                row.add(cell(result.getObject(i)));
            }
            rows.add(row);
        }
        return rows;
    }

    private static Object cell(Object value) {
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        if (value instanceof Double) {
            // As the warehouse reads it.
            return new BigDecimal(value.toString(), new MathContext(15));
        }
        if (value instanceof Number) {
            return new BigDecimal(value.toString());
        }
        return value == null || value instanceof Boolean ? value : value.toString();
    }
}
