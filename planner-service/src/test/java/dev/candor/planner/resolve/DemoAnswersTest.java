package dev.candor.planner.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.candor.contract.Contract;
import dev.candor.contract.VerifiedQuery;
import dev.candor.contract.load.ContractLoader;
import dev.candor.demo.Demo;
import dev.candor.guard.Ruling;
import dev.candor.message.Sql;
import dev.candor.metrics.CompiledQuery;
import dev.candor.metrics.MetricAnswer;
import dev.candor.metrics.Metrics;
import dev.candor.warehouse.QueryOutcome;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes the demo's questions on through the compiler and the guard to the demo's database. */
class DemoAnswersTest {
    private static final Contract CONTRACT = ContractLoader.parse(Demo.contract(), "demo.yaml");

    @TempDir
    static Path folder;

    private static Asker demo;
    private static Metrics metrics;
    private static Warehouse warehouse;

    @BeforeAll
    static void writeDemo() throws SQLException {
        Path database = folder.resolve("demo.sqlite");
        Demo.write(database, Asker.AS_OF);
        demo = Asker.profiling(CONTRACT, database);
        metrics = new Metrics(demo.guard(), CONTRACT);
        warehouse = new Warehouse(CONTRACT, SourceAddress.parse(database.toString()), 1);
    }

    @AfterAll
    static void close() {
        warehouse.close();
    }

    @TestFactory
    Stream<DynamicTest> everyAnswerableQuestionIsApprovedAndRuns() throws IOException {
        return Case.in("demo-questions.txt").stream()
                .filter(Case::answerable)
                .map(asked -> dynamicTest(asked.question(), () -> answer(asked.question())));
    }

    @TestFactory
    Stream<DynamicTest> answersEqualThoseOfReferenceSql() throws IOException {
        return Case.in("demo-references.txt").stream()
                .map(asked -> dynamicTest(asked.question(), () -> {
                    List<List<Object>> reference =
                            run(new Sql(asked.expected(), List.of())).rows();

                    assertThat(rounded(answer(asked.question()))).isNotEmpty().isEqualTo(rounded(reference));
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            active customers => The number of active accounts on 2025-08-14 was
            MRR and seats by plan => Monthly recurring revenue and seats by plan
            cash collected in 2024 => Cash collected in 2024 was
            Which segment has the fewest tickets? => Support tickets by segment over all dates, the lowest:
            """)
    void aSentenceReadsAsEnglish(String question, String opening) {
        assertThat(measure((Resolution.Measured) demo.ask(question)).sentence()).startsWith(opening);
    }

    private static List<List<Object>> answer(String question) {
        Resolution resolution = demo.ask(question);
        if (resolution instanceof Resolution.Verified verified) {
            VerifiedQuery query = CONTRACT.verifiedQueries().get(verified.index());
            Sql sql = demo.guard().bindNamed(query.sql(), verified.params());
            return run(approved(demo.guard().check(demo.access(), sql, query.waive())))
                    .rows();
        }
        MetricAnswer answer = measure((Resolution.Measured) resolution);
        assertThat(answer.sentence()).isNotBlank().doesNotContain("null");
        return answer.rows();
    }

    private static MetricAnswer measure(Resolution.Measured measured) {
        CompiledQuery compiled = metrics.compile(demo.access(), measured.query(), Asker.AS_OF);
        QueryOutcome.Rows rows = run(approved(demo.guard().checkPolicy(demo.access(), compiled.sql())));
        return compiled.present(rows.rows(), rows.truncated(), List.of());
    }

    private static Sql approved(Ruling ruling) {
        assertThat(ruling).isInstanceOf(Ruling.Approved.class);
        return ((Ruling.Approved) ruling).jdbc();
    }

    private static QueryOutcome.Rows run(Sql sql) {
        QueryOutcome outcome = warehouse.query(sql, CONTRACT.limits().maxRows(), 1_000_000, Duration.ofMinutes(1));
        assertThat(outcome).as(sql.text()).isInstanceOf(QueryOutcome.Rows.class);
        return (QueryOutcome.Rows) outcome;
    }

    private static List<List<Object>> rounded(List<List<Object>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(DemoAnswersTest::rounded).toList())
                .toList();
    }

    private static Object rounded(Object cell) {
        return cell instanceof Number ? new BigDecimal(cell.toString()).setScale(4, RoundingMode.HALF_UP) : cell;
    }
}
