package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Column;
import dev.candor.contract.Contract;
import dev.candor.contract.PerContract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Json;
import dev.candor.message.Sql;
import dev.candor.message.ViolationCode;
import dev.candor.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Published models' output for Spider, with SQLite as the judge of what each query reads and returns. */
class SpiderTest {
    record Sample(String contract, String sql, String label, List<String> reads) {}

    record Judged(Sample sample, Ruling plain, Ruling guarded, Set<String> sensitive) {
        boolean is(String label) {
            return sample.label().equals(label);
        }

        boolean onlyDoubted() {
            return Sandbox.codes(plain).stream().allMatch(code -> code.kind() == ViolationCode.Kind.MEANING);
        }
    }

    private static Path spider;
    private static List<Judged> all;

    @BeforeAll
    static void judge() throws IOException {
        spider = Shared.path("data/spider");
        Map<String, Contract> contracts = ContractLoader.loadAll(spider.resolve("contracts"));
        var guards = new PerContract<>(Guard::new);
        BiFunction<Contract, String, Ruling> check =
                (contract, sql) -> guards.get(contract).check(Access.unrestricted(contract), Sql.of(sql), Set.of());
        all = new ArrayList<>();
        for (String line : Files.readAllLines(spider.resolve("queries.jsonl"))) {
            Sample sample = Json.read(line, Sample.class);
            Contract guarded = contracts.get(sample.contract() + "_pii");
            all.add(new Judged(
                    sample,
                    check.apply(contracts.get(sample.contract()), sample.sql()),
                    check.apply(guarded, sample.sql()),
                    sensitive(guarded)));
        }
    }

    private static Set<String> sensitive(Contract contract) {
        return contract.tables().values().stream()
                .flatMap(table -> table.columns().values().stream()
                        .filter(Column::sensitive)
                        .map(column -> (table.name() + "." + column.name()).toLowerCase(Locale.ROOT)))
                .collect(Collectors.toSet());
    }

    private static String database(Sample sample) {
        return spider.resolve("databases")
                .resolve(sample.contract() + ".sqlite")
                .toString();
    }

    private static double share(String label, Predicate<Judged> fault) {
        List<Judged> labelled = all.stream().filter(judged -> judged.is(label)).toList();
        return (double) labelled.stream().filter(fault).count() / labelled.size();
    }

    @Test
    void rejectsWrongQueriesAndSparesRightOnes() {
        Predicate<Judged> rejected = judged -> judged.plain() instanceof Ruling.Rejected;
        assertThat(share("bad_name", rejected)).isOne();
        assertThat(share("wrong", rejected)).isGreaterThanOrEqualTo(0.3);
        assertThat(share("right", rejected.and(Judged::onlyDoubted))).isLessThanOrEqualTo(0.006);
        assertThat(share("right", rejected.and(judged -> !judged.onlyDoubted())))
                .isLessThanOrEqualTo(0.002);
    }

    @Test
    void citesJustWhatIsReadAndReadsNothingSensitive(@TempDir Path scratch) throws IOException {
        List<Judged> approved = all.stream()
                .filter(judged -> judged.guarded() instanceof Ruling.Approved)
                .toList();
        List<Optional<Set<String>>> reads = Authorizer.reads(
                approved.stream()
                        .map(judged -> new Authorizer.Request(
                                database(judged.sample()),
                                judged.guarded().verdict().sql()))
                        .toList(),
                scratch);
        assertThat(reads.stream().flatMap(Optional::stream)).hasSizeGreaterThan(1000);
        for (int i = 0; i < approved.size(); i++) {
            Judged judged = approved.get(i);
            reads.get(i)
                    .ifPresent(read -> assertThat(read)
                            .as(judged.sample().sql())
                            .isEqualTo(Authorizer.cited(judged.guarded()))
                            .noneMatch(judged.sensitive()::contains));
        }
    }

    @Test
    void printedSqlReturnsWhatTheDraftDoes() throws SQLException {
        for (var group : all.stream()
                .collect(Collectors.groupingBy(judged -> database(judged.sample())))
                .entrySet()) {
            try (Connection connection =
                    DriverManager.getConnection("jdbc:sqlite:file:" + group.getKey() + "?mode=ro&immutable=1")) {
                for (Judged judged : group.getValue()) {
                    if (judged.plain() instanceof Ruling.Approved approved) {
                        assertThat(Sandbox.run(connection, approved.printed().text())
                                        .sorted())
                                .as(judged.sample().sql())
                                .isEqualTo(
                                        Sandbox.run(connection, judged.sample().sql())
                                                .sorted());
                    }
                }
            }
        }
    }
}
