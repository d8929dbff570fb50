package dev.candor.cli.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.CommandException;
import dev.candor.cli.gateway.GatewayClient;
import dev.candor.cli.gateway.Gateways;
import dev.candor.cli.stack.StackControl;
import dev.candor.cli.stack.UserVariables;
import dev.candor.cli.terminal.Grid;
import dev.candor.cli.terminal.Screen;
import dev.candor.message.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "eval",
        description = {
            "Score a suite of questions through the pipeline.",
            "Asks the gateway at CANDOR_URL, else the local stack. A suite that brings its own databases gets a temporary"
                    + " stack. With CANDOR_JUDGE_MODEL set, that model judges each answer's wording."
        },
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:every threshold was met",
            "1:the suite could not be run",
            "2:wrong usage",
            "3:a threshold was missed"
        })
public final class EvalCommand implements Callable<Integer> {
    private static final int MISSED = 3;
    private static final int MOST_RUNS = 100;
    private static final int MOST_AT_ONCE = 256;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Parameters(paramLabel = "SUITE", description = "The suite's YAML file.")
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    Path file;

    @Option(
            names = "--source",
            paramLabel = "URL",
            description =
                    "The database to ask: a postgresql:// or JDBC URL, or a SQLite or DuckDB file. It is introspected, unless the suite has `contracts`.")
    @Nullable
    String source;

    @Option(names = "--baseline", description = "Also score single-prompt text-to-SQL by CANDOR_MODEL, run read-only.")
    boolean baseline;

    @Option(names = "--runs", paramLabel = "N", description = "Run the suite N times, for a mean and a spread.")
    int runs = 1;

    @Option(
            names = {"--sample", "--limit"},
            paramLabel = "N",
            description = "Ask N questions at random, with the suite's share of refusals.")
    int sample = Integer.MAX_VALUE;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the sample. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "Questions asked at once. Default: ${DEFAULT-VALUE}.")
    int concurrency = 4;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "A question fails after this long. Default: ${DEFAULT-VALUE}.")
    int timeoutSeconds = 600;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the JSON and HTML reports go. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("eval-reports");

    @Option(names = "--json", description = "Print the JSON report in place of the scorecard.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        requireWithin("--runs", runs, MOST_RUNS);
        requireWithin("--sample", sample, Integer.MAX_VALUE);
        requireWithin("--concurrency", concurrency, MOST_AT_ONCE);
        requireWithin("--timeout", timeoutSeconds, Integer.MAX_VALUE);
        Suite suite = SuiteReader.read(file).sample(sample, seed);
        Chat baselineModel = baseline ? baselineModel() : null;
        Judge judge = Chat.named(Judge.VARIABLE, System.getenv(), timeout())
                .map(Judge::new)
                .orElse(null);
        if (Files.isRegularFile(out)) {
            throw new CommandException("--out needs a folder, and " + out + " is a file.");
        }
        Files.createDirectories(out);

        try (var scratch = new ScratchStack(this::note);
                Venue venue = venue(suite.data(), scratch)) {
            Report report = evaluate(suite, venue, baselineModel, judge);
            publish(report);
            return report.passed() ? 0 : MISSED;
        }
    }

    private Venue venue(Suite.Data data, ScratchStack scratch) throws IOException, InterruptedException {
        Map<String, String> environment = UserVariables.from(System.getenv());
        boolean remote = Gateways.remote().isPresent();
        if (source == null && data.contracts() == null && data.sources().isEmpty()) {
            var asker = new Asker(Gateways.starting(spec), timeout());
            return new Venue(
                    asker,
                    Databases.served(
                                    remote ? environment : StackControl.of(spec).servedVariables())
                            .open());
        }
        Databases databases = Databases.brought(data, source, environment, scratch.contractsFolder());
        Map<String, Source> sources = databases.open();
        if (sources.isEmpty() && !remote) {
            throw new CommandException(
                    "None of the suite's contracts has a source: give --source, or `sources` in the suite.");
        }
        GatewayClient gateway = remote ? Gateways.running(spec) : new GatewayClient(scratch.serve(databases), "");
        return new Venue(new Asker(gateway, timeout()), sources);
    }

    private Report evaluate(Suite suite, Venue venue, @Nullable Chat baselineModel, @Nullable Judge judge)
            throws InterruptedException {
        List<Contestant> contestants = new ArrayList<>(List.of(new PipelineContestant(venue.asker(), this::note)));
        if (baselineModel != null) {
            // A source that is missing must stop the evaluation before the questions are asked, and not after.
            suite.cases().forEach(venue::sourceOf);
            contestants.add(new Baseline(baselineModel, venue::sourceOf));
        }
        var evaluation =
                new Evaluation(suite, new Grader(suite, venue::reference), judge, runs, concurrency, this::note);
        List<Scorecard> scorecards = new ArrayList<>();
        for (Contestant contestant : contestants) {
            scorecards.add(evaluation.score(contestant));
        }
        return Report.of(suite, runs, scorecards);
    }

    private void publish(Report report) throws IOException {
        String stem = SuiteReader.stem(file);
        Path data = Files.write(
                out.resolve(stem + ".json"),
                Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(report));
        Path page =
                Files.write(out.resolve(stem + ".html"), HtmlReport.of(report).getBytes(UTF_8));
        if (json) {
            Screen.out(spec).line(Json.text(report));
        } else {
            print(report, Screen.out(spec));
        }
        note("Wrote " + data + " and " + page + ".");
    }

    private static void print(Report report, Screen screen) {
        List<Grid.Heading> headings = new ArrayList<>(List.of(Grid.Heading.text("")));
        report.scorecards().forEach(card -> headings.add(new Grid.Heading(card.name(), true)));
        screen.line(Screen.Style.BOLD, report.headline());
        new Grid(headings, report.table()).print(screen);
        screen.blank();
        report.thresholds()
                .forEach(gate -> screen.line(gate.met() ? Screen.Style.GREEN : Screen.Style.RED, gate.sentence()));
    }

    private Duration timeout() {
        return Duration.ofSeconds(timeoutSeconds);
    }

    private Chat baselineModel() {
        return Chat.named("CANDOR_MODEL", System.getenv(), timeout())
                .orElseThrow(() -> new CommandException("--baseline needs a model: set CANDOR_MODEL."));
    }

    private void requireWithin(String option, int value, int most) {
        if (value < 1 || value > most) {
            String range = most == Integer.MAX_VALUE ? "at least 1" : "from 1 to " + most;
            throw new ParameterException(spec.commandLine(), option + " must be " + range + ".");
        }
    }

    private void note(String sentence) {
        Screen.err(spec).line(sentence);
    }
}
