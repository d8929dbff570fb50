package dev.candor.cli.trail;

import dev.candor.cli.CommandException;
import dev.candor.cli.gateway.GatewayClient;
import dev.candor.cli.gateway.GatewayException;
import dev.candor.cli.gateway.Gateways;
import dev.candor.cli.terminal.Screen;
import dev.candor.cli.terminal.Screen.Style;
import dev.candor.message.Json;
import dev.candor.stack.Poll;
import dev.candor.text.Words;
import dev.candor.trail.RunTrail;
import dev.candor.trail.Verification;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "trail", description = "Show each step of a run, or check that no trail was altered.")
public final class TrailCommand implements Callable<Integer> {
    /** The sink stores a trail a moment after its answer is given. */
    private static final Duration ARRIVAL = Duration.ofSeconds(5);

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Parameters(paramLabel = "RUN_ID", arity = "0..1", description = "The id that came with the answer.")
    String runId = "";

    @Option(names = "--jsonl", description = "Print each entry, or with --verify the result, as one line of JSON.")
    boolean jsonl;

    @Option(names = "--verify", description = "Check every stored trail's chain. Exits with 0 if all hold, else 1.")
    boolean verify;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (verify != runId.isBlank()) {
            throw new ParameterException(spec.commandLine(), "Give either a RUN_ID or --verify.");
        }
        GatewayClient gateway = Gateways.running(spec);
        return verify ? verify(gateway) : show(gateway);
    }

    private int show(GatewayClient gateway) throws InterruptedException {
        var latest = new AtomicReference<RunTrail>();
        Poll.until(ARRIVAL, () -> {
            Optional<RunTrail> fetched = fetch(gateway);
            fetched.ifPresent(latest::set);
            return fetched.filter(TrailCommand::hasEnded).isPresent();
        });
        RunTrail trail = latest.get();
        if (trail == null) {
            throw new CommandException("There is no trail of run " + runId + " that you may see: check the id.");
        }
        Screen out = Screen.out(spec);
        if (jsonl) {
            trail.entries().forEach(entry -> out.line(Json.text(entry)));
        } else {
            new TrailView(out).print(trail.entries());
        }
        Screen notes = jsonl ? Screen.err(spec) : out;
        trail.flags()
                .forEach(flag -> notes.lines(Style.YELLOW, "Flag " + Words.of(flag.flag()) + ": ", flag.message()));
        if (!hasEnded(trail)) {
            notes.line("This run has not ended, or the rest of its trail has not been stored yet.");
        }
        return 0;
    }

    private static boolean hasEnded(RunTrail trail) {
        return trail.entries().stream()
                .anyMatch(entry -> entry.path("type").asText().equals("outcome"));
    }

    private Optional<RunTrail> fetch(GatewayClient gateway) {
        try {
            return Optional.of(gateway.get(GatewayClient.runPath(runId.strip()) + "/trail", RunTrail.class));
        } catch (GatewayException e) {
            if (e.status() == HttpURLConnection.HTTP_NOT_FOUND) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private int verify(GatewayClient gateway) {
        Verification result = gateway.post("/v1/trails/verification", Map.of(), Verification.class);
        Screen out = Screen.out(spec);
        String checked = " (runs checked: %d, entries: %d).".formatted(result.runs(), result.entries());
        if (jsonl) {
            out.line(Json.text(result));
        } else if (result.problems().isEmpty()) {
            out.line(Style.GREEN, "Every chain holds" + checked);
        } else {
            for (Verification.Problem problem : result.problems()) {
                out.lines(Style.RED, problem.runId() + " " + Words.of(problem.problem()) + ": ", problem.message());
            }
            out.line(Style.RED, "Problems found: " + result.problems().size() + checked);
        }
        return result.problems().isEmpty() ? 0 : 1;
    }
}
