package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Json;
import dev.candor.testing.Shared;
import dev.candor.testing.TestDatabase;
import dev.candor.tests.Pipeline;
import dev.candor.tests.bench.Benchmark.Row;
import dev.candor.text.Resources;
import dev.candor.text.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The commands that write a contract, on 2,000 tables and on 200. */
final class ImportBenchmark {
    private static final ManyTables LARGE = new ManyTables(2000);
    private static final ManyTables SMALL = new ManyTables(200);

    private record Cost(double seconds, double megabytes) {}

    /** Makes a command's input, and returns its arguments. */
    private interface Command {
        List<String> on(ManyTables tables) throws Exception;
    }

    private ImportBenchmark() {}

    static void run(Consumer<Row> report) throws Exception {
        for (Dialect dialect : Dialect.values()) {
            compare(
                    report,
                    "`candor introspect`, " + Words.of(dialect),
                    tables -> List.of(
                            "introspect",
                            TestDatabase.create(dialect, tables.sql()).url()));
        }
        compare(report, "`candor import dbt`", tables -> {
            Path manifest =
                    Files.writeString(Pipeline.scratch("manifest").resolve("manifest.json"), tables.dbtManifest());
            return List.of("import", "dbt", manifest.toString());
        });
    }

    private static void compare(Consumer<Row> report, String what, Command command) throws Exception {
        Cost large = cost(command, LARGE);
        Cost small = cost(command, SMALL);
        report.accept(new Row(what + ", 2,000 tables", "s", large.seconds(), "200 tables", small.seconds()));
        report.accept(new Row("Its peak memory", "MB", large.megabytes(), "200 tables", small.megabytes()));
    }

    private static Cost cost(Command command, ManyTables tables) throws Exception {
        Path contract = Pipeline.scratch("import").resolve("contract.yaml");
        List<String> line =
                new ArrayList<>(List.of("python3", "-c", Resources.text(ImportBenchmark.class, "time_command.py")));
        line.addAll(List.of(
                contract.toString(), Shared.projectRoot().resolve("candor").toString()));
        line.addAll(command.on(tables));
        Cost cost = Json.read(CriticBenchmark.output(line.toArray(String[]::new)), Cost.class);
        assertThat(ContractLoader.load(contract).tables()).hasSize(tables.size());
        return cost;
    }
}
