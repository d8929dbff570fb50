package dev.candor.cli.stack;

import dev.candor.cli.terminal.Screen;
import dev.candor.contract.load.ContractException;
import dev.candor.contract.load.ContractLoader;
import dev.candor.metrics.ContractChecks;
import dev.candor.stack.LocalStack;
import dev.candor.text.Words;
import dev.candor.warehouse.SourceAddress;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;

/** The local stack that a command line means, and the memory of what it serves. */
public final class StackControl {
    private static final String LOCK = "setup";

    private final LocalStack stack;
    private final Map<String, String> variables = UserVariables.from(System.getenv());
    private final Consumer<String> progress;

    private StackControl(LocalStack stack, Consumer<String> progress) {
        this.stack = stack;
        this.progress = progress;
    }

    public static StackControl of(CommandSpec command) {
        Path option = command.root().findOption("--state").getValue();
        Consumer<String> progress = Screen.err(command)::line;
        return new StackControl(new LocalStack(home(), option == null ? defaultState() : option, progress), progress);
    }

    /** The checkout or the unpacked release that the launcher is in. */
    public static Path home() {
        return Path.of(System.getProperty("candor.home", ""));
    }

    /** The variables that say which contracts and sources the stack was last told to serve. */
    public Map<String, String> servedVariables() throws IOException {
        return stack.variablesOf(earlier().settings(null));
    }

    /** The contracts of the last {@code up}, unless it served the demo. */
    public Optional<Path> servedContracts() throws IOException {
        return Optional.ofNullable(earlier().contracts()).map(Path::of);
    }

    /** The sources of the last {@code up}, if it served one of these very files. A namesake is another contract. */
    public Map<String, SourceAddress> sourcesBehind(Path contracts) throws IOException {
        Setup setup = earlier();
        return setup.contracts() != null && shareAFile(Path.of(setup.contracts()), contracts)
                ? setup.sources()
                : Map.of();
    }

    public LocalStack stack() {
        return stack;
    }

    /**
     * The gateway's URL, after starting whatever is not running. A running stack keeps its variables unless this
     * command has new ones, so that asking from another terminal does not take its model away.
     */
    public URI ensureUp() throws IOException, InterruptedException {
        try (Closeable ignored = stack.state().lock(LOCK, progress)) {
            Setup earlier = earlier();
            return earlier.changesIn(variables).isEmpty() && stack.isRunning()
                    ? stack.ensureUp(earlier.settings(null))
                    : apply(Request.AS_BEFORE, earlier);
        }
    }

    /** The services go on with the last good version, so nothing else shows that an edit was not taken up. */
    void reportBrokenContracts() throws IOException {
        try {
            servedContracts().ifPresent(ContractChecks::loadAll);
        } catch (ContractException broken) {
            progress.accept("An edit is not in force until these mistakes are corrected:");
            broken.errors().forEach(error -> progress.accept(error.toString()));
        }
    }

    void up(Request request) throws IOException, InterruptedException {
        try (Closeable ignored = stack.state().lock(LOCK, progress)) {
            apply(request, earlier());
        }
    }

    private URI apply(Request request, Setup earlier) throws IOException, InterruptedException {
        Setup setup = new SetupResolver(earlier, variables, stack.state(), progress).resolve(request);
        URI gateway = stack.up(setup.settings(request.port()));
        stack.state().write(Setup.FILE, setup);
        progress.accept("Candor is ready, and runs until `candor down`. It serves "
                + (setup.contracts() == null
                        ? "the demo"
                        : Words.list(setup.sources().keySet(), "and"))
                + " with " + variables.getOrDefault("CANDOR_MODEL", "no model") + ".");
        return gateway;
    }

    private Setup earlier() throws IOException {
        return stack.state().read(Setup.FILE, Setup.class).orElse(Setup.DEMO);
    }

    private static boolean shareAFile(Path served, Path contracts) throws IOException {
        List<Path> files = ContractLoader.files(contracts);
        for (Path one : ContractLoader.files(served)) {
            for (Path other : files) {
                if (Files.exists(one) && Files.isSameFile(one, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Path defaultState() {
        return pathIn("CANDOR_STATE")
                .or(() -> pathIn("XDG_STATE_HOME").map(folder -> folder.resolve("candor")))
                .orElseGet(() -> pathIn("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(".local/state/candor"));
    }

    private static Optional<Path> pathIn(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
