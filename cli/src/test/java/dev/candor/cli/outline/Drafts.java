package dev.candor.cli.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.Candor;
import dev.candor.contract.Access;
import dev.candor.contract.Column;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.guard.Ruling;
import dev.candor.message.Sql;
import dev.candor.metrics.ContractChecks;
import dev.candor.metrics.Rulebook;
import dev.candor.warehouse.QueryOutcome;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import dev.candor.yaml.YamlFile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;

/** Runs the commands that print contracts, and uses what they print. */
public final class Drafts {
    public record Printed(int exit, String out, String err) {
        /** The contract, which must pass every check, and the JSON Schema that editors use. */
        public Contract contract() {
            assertThat(exit).as(err).isZero();
            assertThat(PublishedSchemas.faultsOf("contract", out)).isEmpty();
            return ContractLoader.load(YamlFile.parse(out, "printed.yaml"), ContractChecks.ALL);
        }
    }

    private Drafts() {}

    public static Printed candor(String... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exit = Candor.run(args, new PrintWriter(out), new PrintWriter(err));
        return new Printed(exit, out.toString(), err.toString().replaceAll("\\s+", " "));
    }

    public static List<String> sensitive(Contract contract, String table) {
        return contract.table(table).columns().values().stream()
                .filter(Column::sensitive)
                .map(Column::name)
                .toList();
    }

    public static Ruling check(Contract contract, Sql sql) {
        return Rulebook.of(contract).guard().checkPolicy(Access.unrestricted(contract), sql);
    }

    public static List<List<Object>> rows(Contract contract, String source, String sql) {
        try (var warehouse = new Warehouse(contract, SourceAddress.parse(source), 1)) {
            return rows(contract, warehouse, Sql.of(sql));
        }
    }

    public static List<List<Object>> rows(Contract contract, Warehouse warehouse, Sql sql) {
        Ruling ruling = check(contract, sql);
        assertThat(ruling.verdict().violations()).isEmpty();
        QueryOutcome outcome =
                warehouse.query(((Ruling.Approved) ruling).jdbc(), 100_000, 9_000_000, Duration.ofMinutes(1));
        assertThat(outcome).isInstanceOf(QueryOutcome.Rows.class);
        return ((QueryOutcome.Rows) outcome).rows();
    }
}
