package dev.candor.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.stack.Program.Launch;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Starts, finds and stops a stack's processes. Each carries a label among its arguments that names its state folder,
 * its part and a digest of its settings. No pid is stored, so none can go stale or come to mean a stranger.
 */
final class Processes {
    private static final String LABEL = "local.candor=";
    private static final List<String> INHERITED = List.of("PATH", "HOME", "TZ", "JAVA_TOOL_OPTIONS");
    private static final Duration GRACE = Duration.ofSeconds(20);
    private static final Duration REAPING = Duration.ofSeconds(2);

    // A session of its own keeps a process from the terminal's Ctrl-C and hang-up. macOS has Perl but no setsid.
    private static final String DETACH = """
            umask 077
            command -v setsid >/dev/null && exec setsid "$@"
            exec perl -MPOSIX -e 'setsid; exec { $ARGV[0] } @ARGV' -- "$@"
            """;

    record Running(Part part, ProcessHandle process, String digest) {}

    private final StateFolder state;
    private final String stack;
    private final Pattern labelled;

    Processes(StateFolder state) {
        this.state = state;
        this.stack = digest(List.of(state.root().toString()));
        this.labelled = Pattern.compile(" -[-D]" + Pattern.quote(LABEL + stack) + "/([A-Z]+)/(\\p{XDigit}+) ");
    }

    /** A service's settings include a random key, so their digest says nothing about a password among them. */
    static String digest(List<String> settings) {
        return UUID.nameUUIDFromBytes(String.join("\0", settings).getBytes(UTF_8))
                .toString()
                .replace("-", "");
    }

    Map<Part, Running> running() {
        Optional<String> user = ProcessHandle.current().info().user();
        Map<Part, Running> found = new EnumMap<>(Part.class);
        ProcessHandle.allProcesses()
                .flatMap(process -> identify(process).stream())
                .filter(running -> running.process().info().user().equals(user)
                        || (running.part() == Part.DATABASE && Unprivileged.isRoot()))
                .forEach(running -> found.merge(running.part(), running, Processes::parent));
        return found;
    }

    Process start(Program program) throws IOException, InterruptedException {
        Part part = program.part();
        Path log = state.log(part);
        state.folder("logs");
        if (Files.exists(log)) {
            Files.move(log, log.resolveSibling(part.id() + ".previous.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        StateFolder.replace(log, "");
        StateFolder.delete(scratchOf(state, part));
        Path scratch =
                state.folder(state.root().relativize(scratchOf(state, part)).toString());

        Launch launch = program.prepare(LABEL + stack + "/" + part + "/" + digest(program.settings()), scratch);
        List<String> detached = new ArrayList<>(List.of("/bin/sh", "-c", DETACH, "sh"));
        detached.addAll(launch.command());
        return builder(state, part, new Launch(detached, launch.variables())).start();
    }

    /** Stops the services while the broker and the database can still take their last writes. */
    void stop(Collection<Running> running) throws InterruptedException {
        stopTogether(running.stream().filter(each -> each.part().isService()).toList());
        stopTogether(running.stream().filter(each -> !each.part().isService()).toList());
        Poll.until(
                REAPING, () -> running.stream().noneMatch(each -> each.process().isAlive()));
    }

    static Path scratchOf(StateFolder state, Part part) {
        return state.root().resolve("scratch").resolve(part.id());
    }

    static ProcessBuilder builder(StateFolder state, Part part, Launch launch) {
        ProcessBuilder builder = new ProcessBuilder(launch.command())
                .directory(scratchOf(state, part).toFile())
                .redirectInput(new File("/dev/null"))
                .redirectOutput(Redirect.appendTo(state.log(part).toFile()))
                .redirectErrorStream(true);
        builder.environment().keySet().retainAll(INHERITED);
        builder.environment().put("LC_ALL", part == Part.DATABASE ? "C" : "C.UTF-8");
        builder.environment().putAll(launch.variables());
        return builder;
    }

    static boolean succeeds(List<String> command) throws InterruptedException {
        try {
            var builder =
                    new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectErrorStream(true);
            return builder.start().waitFor() == 0;
        } catch (IOException e) {
            return false;
        }
    }

    private void stopTogether(List<Running> running) throws InterruptedException {
        List<ProcessHandle> children =
                running.stream().flatMap(each -> each.process().descendants()).toList();
        for (Running each : running) {
            if (each.part() == Part.DATABASE) {
                // On SIGTERM, PostgreSQL would wait for every client to leave.
                succeeds(List.of("/bin/sh", "-c", "kill -INT " + each.process().pid()));
            } else {
                each.process().destroy();
            }
        }
        // A process that has ended but is not yet reaped still counts as alive, but has lost its arguments.
        Poll.until(
                GRACE,
                () -> running.stream().allMatch(each -> identify(each.process()).isEmpty()));
        running.forEach(each -> each.process().destroyForcibly());
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private Optional<Running> identify(ProcessHandle process) {
        return process.info()
                .commandLine()
                .map(labelled::matcher)
                .filter(Matcher::find)
                .map(label -> new Running(Part.valueOf(label.group(1)), process, label.group(2)));
    }

    /** A child shows its parent's arguments for a moment after it is forked. */
    private static Running parent(Running one, Running other) {
        return one.process().parent().equals(Optional.of(other.process())) ? other : one;
    }
}
