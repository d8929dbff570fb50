package dev.candor.tests.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Guard;
import dev.candor.message.Json;
import dev.candor.message.Sql;
import dev.candor.testing.Shared;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The critic against sqlglot's compiled parse and qualify, on the Spider queries. Neither side keeps a cache. */
final class CriticBenchmark {
    private static final int PASSES = 60;

    private record Query(String contract, String sql) {}

    private CriticBenchmark() {}

    static void run(Consumer<Benchmark.Row> report) throws IOException, InterruptedException {
        Map<String, Contract> contracts = ContractLoader.loadAll(Shared.path("data/spider/contracts"));
        List<Query> queries = Files.readAllLines(Shared.path("data/spider/queries.jsonl")).stream()
                .map(line -> Json.read(line, Query.class))
                .toList();
        report.accept(new Benchmark.Row(
                "Critic, for each second of CPU",
                "checks",
                critic(contracts, queries),
                "sqlglotc",
                sqlglot(contracts, queries)));
    }

    /** The best pass, as for the reference. The first ones warm the compiler up. */
    private static double critic(Map<String, Contract> contracts, List<Query> queries) {
        Map<String, Guard> guards = new HashMap<>();
        contracts.forEach((name, contract) -> guards.put(name, new Guard(contract)));
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        double best = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            long start = threads.getCurrentThreadCpuTime();
            long approved = queries.stream()
                    .filter(query -> guards.get(query.contract())
                            .check(Access.unrestricted(contracts.get(query.contract())), Sql.of(query.sql()), Set.of())
                            .verdict()
                            .approved())
                    .count();
            best = Math.max(best, queries.size() * 1e9 / (threads.getCurrentThreadCpuTime() - start));
            assertThat(approved).isPositive();
        }
        return best;
    }

    private static double sqlglot(Map<String, Contract> contracts, List<Query> queries)
            throws IOException, InterruptedException {
        Python python = Python.with("sqlglot", "sqlglot[c]");
        ObjectNode work = Json.MAPPER.createObjectNode().putPOJO("queries", queries);
        ObjectNode schemas = work.putObject("schemas");
        contracts.forEach((name, contract) -> contract.tables().values().forEach(table -> {
            ObjectNode columns = schemas.withObjectProperty(name).putObject(table.name());
            table.columns()
                    .values()
                    .forEach(column -> columns.put(column.name(), column.type().numeric() ? "real" : "text"));
        }));
        Path file = Files.write(python.folder().resolve("work.json"), Json.bytes(work));
        return Double.parseDouble(python.script("time_sqlglot.py", file.toString()));
    }

    static String output(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(command[0]).isZero();
        return out;
    }
}
