package dev.candor.planner.resolve;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.contract.load.ContractLoader;
import dev.candor.demo.Demo;
import dev.candor.guard.Guard;
import dev.candor.message.Caller;
import dev.candor.message.MetricQuery;
import dev.candor.message.Profile;
import dev.candor.message.Question;
import dev.candor.message.Refusal;
import dev.candor.metrics.Metrics;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Asks one contract's resolver, as one caller, on a fixed day. */
record Asker(Resolver resolver, Guard guard, Access access) {
    static final LocalDate AS_OF = LocalDate.of(2025, 8, 14);

    static Asker of(Contract contract, Profile.Values... values) {
        var guard = new Guard(contract);
        var profile = new Profile(
                contract.name(), contract.version(), Instant.EPOCH, "", List.of(values), List.of(), List.of());
        var resolver = new Resolver(contract, new Metrics(guard, contract), profile);
        return new Asker(resolver, guard, Access.of(contract, Caller.ANONYMOUS).orElseThrow());
    }

    static Asker ofDemo(Path folder) throws SQLException {
        Path database = folder.resolve("demo.sqlite");
        Demo.write(database, LocalDate.of(2023, 1, 1));
        return profiling(ContractLoader.parse(Demo.contract(), "demo.yaml"), database);
    }

    /** With every value of every dimension, as the SQLite file has them. */
    static Asker profiling(Contract contract, Path sqliteFile) throws SQLException {
        List<Profile.Values> profiled = new ArrayList<>();
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + sqliteFile.toUri() + "?mode=ro");
                Statement statement = database.createStatement()) {
            for (Dimension dimension : contract.dimensions().values()) {
                ColumnRef column = dimension.column();
                List<String> values = new ArrayList<>();
                try (ResultSet rows = statement.executeQuery("SELECT DISTINCT " + column + " FROM " + column.table()
                        + " WHERE " + column + " IS NOT NULL")) {
                    while (rows.next()) {
                        values.add(rows.getString(1));
                    }
                }
                profiled.add(new Profile.Values(column, values, true));
            }
        }
        return of(contract, profiled.toArray(Profile.Values[]::new));
    }

    Asker as(Map<String, List<String>> claims) {
        return new Asker(
                resolver,
                guard,
                Access.of(access.contract(), new Caller("someone", claims)).orElseThrow());
    }

    Resolution ask(String words, Question.Follows follows) {
        return resolver.resolve(access, words, AS_OF, follows, table -> !guard.filters(access.role(), table));
    }

    /** Asks each of "earlier >> later" as a follow-up to the one before. */
    Resolution ask(String conversation) {
        Resolution last = null;
        for (String words : conversation.split(" >> ", -1)) {
            MetricQuery earlier = last == null ? null : ((Resolution.Measured) last).query();
            last = ask(words, earlier == null ? null : new Question.Follows(null, null, earlier, null, List.of()));
        }
        return last;
    }

    String outcome(String conversation) {
        return Outcomes.of(ask(conversation));
    }

    Refusal refusal(String conversation) {
        return Outcomes.refusal(ask(conversation));
    }
}
