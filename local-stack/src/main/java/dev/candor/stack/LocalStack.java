package dev.candor.stack;

import dev.candor.stack.Processes.Running;
import dev.candor.stack.Status.Health;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A broker, a database and the six services on this machine, each a process that outlives its starter. Stacks with
 * different state folders run side by side.
 */
public final class LocalStack {
    private static final String LOCK = "stack";
    private static final Duration STARTUP_LIMIT = Duration.ofMinutes(3);

    private final Installation installation;
    private final StateFolder state;
    private final Processes processes;
    private final Consumer<String> progress;

    /**
     * @param home a built checkout, or an unpacked release
     * @param progress takes a sentence for each step
     */
    public LocalStack(Path home, Path state, Consumer<String> progress) {
        this.installation = new Installation(home.toAbsolutePath());
        this.state = new StateFolder(state);
        this.processes = new Processes(this.state);
        this.progress = progress;
    }

    public StateFolder state() {
        return state;
    }

    /**
     * Starts what is not running, restarts what has other settings or has been built again, and returns the gateway's
     * URL when every part is ready. If one will not start, those that this call started are stopped.
     */
    public URI up(Settings settings) throws IOException, InterruptedException {
        return bringUp(settings, EnumSet.allOf(Part.class));
    }

    /** Like {@link #up}, but of the parts that already run it waits only for the gateway. */
    public URI ensureUp(Settings settings) throws IOException, InterruptedException {
        return bringUp(settings, EnumSet.of(Part.GATEWAY));
    }

    /** Stops every process and keeps every file. Returns false if nothing was running. */
    public synchronized boolean down() throws IOException, InterruptedException {
        // The processes of a folder that was deleted are still found.
        try (Closeable ignored = Files.isDirectory(state.root()) ? state.lock(LOCK, progress) : null) {
            Collection<Running> running = processes.running().values();
            processes.stop(running);
            return !running.isEmpty();
        }
    }

    public boolean isRunning() {
        return !processes.running().isEmpty();
    }

    public Status status() throws IOException {
        Map<Part, Running> running = processes.running();
        Optional<Ports> ports = state.read(Wiring.FILE, Wiring.class).map(Wiring::ports);
        Function<Part, Health> health = part -> healthOf(part, running.get(part), ports.orElse(null));
        Map<String, Health> services = new LinkedHashMap<>();
        Stream.of(Part.values()).filter(Part::isService).forEach(part -> services.put(part.id(), health.apply(part)));
        return new Status(
                ports.filter(known -> running.containsKey(Part.GATEWAY))
                        .map(known -> known.url(Part.GATEWAY))
                        .orElse(null),
                ports.filter(known -> running.containsKey(Part.BROKER))
                        .map(known -> known.address(Part.BROKER))
                        .orElse(null),
                services,
                health.apply(Part.BROKER),
                health.apply(Part.DATABASE));
    }

    /** The addresses and secrets that the stack gives a service, for a program that must join it. */
    public Map<String, String> wiringOf(Part service) throws IOException {
        return state.read(Wiring.FILE, Wiring.class)
                .orElseThrow(() -> new StackException("No stack has run in " + state.root() + ": run `candor up`."))
                .variablesOf(service, Map.of());
    }

    private synchronized URI bringUp(Settings settings, Set<Part> awaited) throws IOException, InterruptedException {
        try (Closeable ignored = state.lock(LOCK, progress)) {
            Map<Part, Running> running = processes.running();
            Wiring wiring = wire(settings, running);
            List<Program> programs = programs(settings, wiring);
            stopChanged(programs, running);
            Set<Part> kept = Set.copyOf(running.keySet());
            try {
                for (boolean services : List.of(false, true)) {
                    List<Program> tier = programs.stream()
                            .filter(program -> program.part().isService() == services)
                            .filter(program -> !kept.contains(program.part()) || awaited.contains(program.part()))
                            .toList();
                    start(tier, running, wiring.ports());
                }
            } catch (StackException | IOException e) {
                processes.stop(processes.running().values().stream()
                        .filter(each -> !kept.contains(each.part()))
                        .toList());
                throw e;
            }
            return wiring.ports().url(Part.GATEWAY);
        }
    }

    private Wiring wire(Settings settings, Map<Part, Running> running) throws IOException {
        Optional<Wiring> saved = state.read(Wiring.FILE, Wiring.class);
        if (saved.isEmpty() && (Files.exists(Database.dataOf(state)) || !running.isEmpty())) {
            throw state.stale("has lost " + Wiring.FILE + ", which held its keys");
        }
        Wiring earlier = saved.orElseGet(() -> new Wiring(Secrets.generate(), Ports.free()));
        Ports ports = earlier.ports().avoidingTaken(running.keySet(), progress);
        Integer port = settings.port();
        var wiring = new Wiring(earlier.secrets(), port == null ? ports : ports.withGatewayAt(port));
        if (saved.isEmpty() || !wiring.ports().equals(earlier.ports())) {
            state.write(Wiring.FILE, wiring);
        }
        return wiring;
    }

    /** The variables of these settings, with those that name the contracts, or the demo and its source. */
    public Map<String, String> variablesOf(Settings settings) throws IOException {
        Map<String, String> variables = new HashMap<>(settings.variables());
        Path contracts = settings.contracts();
        variables.putAll(
                contracts == null
                        ? DemoFiles.prepare(state, LocalDate.now(ZoneOffset.UTC))
                        : Map.of("CANDOR_CONTRACTS", contracts.toString()));
        return variables;
    }

    private List<Program> programs(Settings settings, Wiring wiring) throws IOException {
        Map<String, String> variables = variablesOf(settings);
        return Stream.of(Part.values())
                .<Program>map(part -> switch (part) {
                    case BROKER ->
                        new Broker(installation, state, wiring.ports(), settings.topicPrefix(), settings.tenants());
                    case DATABASE -> new Database(installation, state, wiring);
                    default -> new Service(part, installation, wiring.variablesOf(part, variables));
                })
                .toList();
    }

    private void stopChanged(List<Program> programs, Map<Part, Running> running)
            throws IOException, InterruptedException {
        List<Running> changed = new ArrayList<>();
        for (Program program : programs) {
            String wanted = Processes.digest(program.settings());
            Running current = running.get(program.part());
            if (current != null && !current.digest().equals(wanted)) {
                progress.accept("Stopping the " + program.part().id() + ", whose settings or code have changed...");
                changed.add(current);
                running.remove(program.part());
            }
        }
        processes.stop(changed);
    }

    /** Starts at once those of the programs that are not running, and waits for them all. */
    private void start(List<Program> programs, Map<Part, Running> running, Ports ports)
            throws IOException, InterruptedException {
        Map<Part, ProcessHandle> waiting = new EnumMap<>(Part.class);
        for (Program program : programs) {
            Running current = running.get(program.part());
            if (current == null) {
                progress.accept("Starting the " + program.part().id() + "...");
            }
            waiting.put(
                    program.part(), current == null ? processes.start(program).toHandle() : current.process());
        }
        Poll.until(STARTUP_LIMIT, () -> {
            waiting.entrySet()
                    .removeIf(each -> isReady(each.getKey(), each.getValue().pid(), ports));
            return waiting.isEmpty() || !waiting.values().stream().allMatch(ProcessHandle::isAlive);
        });
        for (Map.Entry<Part, ProcessHandle> each : waiting.entrySet()) {
            if (!each.getValue().isAlive()) {
                throw StartupLog.failure(state, each.getKey(), "did not start");
            }
        }
        if (!waiting.isEmpty()) {
            String late = "was not ready after " + STARTUP_LIMIT.toMinutes() + " minutes";
            throw StartupLog.failure(state, waiting.keySet().iterator().next(), late);
        }
    }

    private Health healthOf(Part part, @Nullable Running running, @Nullable Ports ports) {
        String log = state.log(part).toString();
        if (running == null) {
            return new Health(null, false, null, log);
        }
        long pid = running.process().pid();
        return ports == null
                ? new Health(pid, false, null, log)
                : new Health(pid, isReady(part, pid, ports), ports.of(part), log);
    }

    private boolean isReady(Part part, long pid, Ports ports) {
        return switch (part) {
            case BROKER -> Broker.isReady(state, pid);
            case DATABASE -> Database.isReady(state, pid);
            default -> Service.isReady(ports.url(part));
        };
    }
}
