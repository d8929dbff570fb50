package dev.candor.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.candor.message.Json;
import dev.candor.stack.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The release archive, unpacked away from the checkout, and the shell of a user who has no settings. */
record Unpacked(Path folder, Path state) {
    private static final int NO_SUCH_PROGRAM = 127;
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final String STRICT = """
            set -euo pipefail
            curl() { command curl --silent --show-error --fail "$@"; }
            """;

    record Result(int exit, String out, String err) {}

    static Unpacked into(Path parent, Path state) throws IOException, InterruptedException {
        Path apps = Files.createDirectory(parent.resolve("my apps"));
        new Unpacked(apps, state).succeed(Map.of("ARCHIVE", System.getProperty("archive")), "tar xzf \"$ARCHIVE\"");
        try (Stream<Path> unpacked = Files.list(apps)) {
            return new Unpacked(unpacked.findFirst().orElseThrow(), state);
        }
    }

    Result succeed(String script) throws IOException, InterruptedException {
        return succeed(Map.of(), script);
    }

    /** A script that needs a missing program skips its test, except in CI. */
    Result succeed(Map<String, String> variables, String script) throws IOException, InterruptedException {
        Result result = run(variables, script);
        assumeTrue(result.exit() != NO_SUCH_PROGRAM || "true".equals(System.getenv("CI")), result.err());
        assertThat(result.exit())
                .as("%s%n%s%s", script, result.out(), result.err())
                .isZero();
        return result;
    }

    Result run(Map<String, String> variables, String script) throws IOException, InterruptedException {
        // In a file, because the text of `bash -c` would show in the process list.
        Path file = Files.writeString(Files.createTempFile(state.getParent(), "script", ".sh"), STRICT + script);
        Path out = Path.of(file + ".out");
        Path err = Path.of(file + ".err");
        var builder = new ProcessBuilder("bash", file.toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("CANDOR_"));
        builder.environment().put("CANDOR_STATE", state.toString());
        builder.environment().putAll(variables);
        Process shell = builder.start();
        shell.getOutputStream().close();
        if (!shell.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            shell.descendants().forEach(ProcessHandle::destroy);
            shell.destroy();
        }
        return new Result(shell.waitFor(), Files.readString(out), Files.readString(err));
    }

    Status status() throws IOException, InterruptedException {
        return Json.read(succeed("./candor status --json").out(), Status.class);
    }
}
