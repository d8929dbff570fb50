package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Json;
import dev.candor.message.Sql;
import dev.candor.metrics.Rulebook;
import dev.candor.model.context.Audience;
import dev.candor.model.context.Briefer;
import dev.candor.model.context.Briefing;
import dev.candor.planner.resolve.Resolution;
import dev.candor.planner.resolve.Resolver;
import dev.candor.testing.Shared;
import dev.candor.tests.bench.Benchmark.Row;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The planning and checking of {@link TablesBenchmark}'s questions alone, in processor time. */
record PlanningBenchmark(Access access, Rulebook rulebook, Resolver resolver, Briefer briefer) {
    private static final LocalDate TODAY = LocalDate.of(2025, 1, 15);

    private record Planned(Resolution resolution, Briefing briefing) {}

    static void run(Consumer<Row> report) throws Exception {
        LongSupplier processor = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
        PlanningBenchmark large = of(TablesBenchmark.LARGE);
        PlanningBenchmark small = of(TablesBenchmark.SMALL);
        report.accept(new Turns("10 tables", 5000, 500, processor)
                .compare("Planning and checking a metric question, 1,000 tables", large::metric, small::metric));
        report.accept(new Turns("10 tables", 5000, 500, processor)
                .compare("Planning and checking a generated answer, 1,000 tables", large::generated, small::generated));
        List<String> varied = spiderQuestions();
        for (String words : List.of("new", "known")) {
            report.accept(new Turns("10 tables", 0, varied.size(), processor)
                    .compare(
                            "The same for Spider's questions, whose words are " + words,
                            turn -> large.planAndCheck(varied.get(turn)),
                            turn -> small.planAndCheck(varied.get(turn))));
        }
    }

    private static List<String> spiderQuestions() throws IOException {
        return Files.readAllLines(Shared.path("data/spider/questions.jsonl")).stream()
                .map(line -> Json.read(line, JsonNode.class).path("question").asText())
                .toList();
    }

    private static PlanningBenchmark of(ManyTables tables) {
        Contract contract = ContractLoader.parse(tables.contract(), tables.name());
        Rulebook rulebook = Rulebook.of(contract);
        return new PlanningBenchmark(
                Access.unrestricted(contract),
                rulebook,
                new Resolver(contract, rulebook.metrics(), null),
                new Briefer(contract, null));
    }

    private void metric(int turn) {
        var measured = (Resolution.Measured) resolve(TablesBenchmark.metricQuestion(turn));
        Sql sql = rulebook.metrics().compile(access, measured.query(), TODAY).sql();
        assertThat(rulebook.guard().checkPolicy(access, sql).verdict().approved())
                .isTrue();
    }

    private void generated(int turn) {
        Planned planned = planAndCheck(TablesBenchmark.freeQuestion(turn));
        assertThat(planned.resolution()).isInstanceOf(Resolution.Unplaced.class);
        assertThat(planned.briefing().tables().contains(TablesBenchmark.TABLE)).isTrue();
    }

    /** The rules give up, the planner and the author each brief a model, and the critic checks two drafts. */
    private Planned planAndCheck(String question) {
        var planned = new Planned(resolve(question), brief(question, List.of()));
        assertThat(planned.resolution()).isNotInstanceOf(Resolution.Measured.class);
        Briefing authors = brief(question, List.of(TablesBenchmark.TABLE));
        assertThat(authors.tables().contains(TablesBenchmark.TABLE)).isTrue();
        for (String draft : TablesBenchmark.DRAFTS) {
            assertThat(rulebook.guard()
                            .check(access, Sql.of(draft), Set.of())
                            .verdict()
                            .approved())
                    .isTrue();
        }
        return planned;
    }

    private Resolution resolve(String question) {
        return resolver.resolve(access, question, TODAY, null, table -> true);
    }

    private Briefing brief(String question, List<String> tables) {
        var audience = new Audience(access, rulebook.metrics().offeredTo(access), table -> true);
        return briefer.brief(audience, question, TODAY, tables);
    }
}
