package dev.candor.tests.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.candor.testing.Shared;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A program that is not part of Candor. Without it a test is skipped, except in CI, where it fails. */
record Tool(Path executable) {
    record Result(int exit, String out, String err) {}

    static Tool named(String name) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        String missing = name + " is not on PATH. .ci/run shows how to install it.";
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), missing);
        return new Tool(found.orElseThrow(() -> new AssertionError(missing)));
    }

    static Tool ofTheJdk(String name) {
        return new Tool(Path.of(System.getProperty("java.home"), "bin", name));
    }

    List<String> command(String... arguments) {
        return Stream.concat(Stream.of(executable.toString()), Stream.of(arguments))
                .toList();
    }

    /** What it printed, once it has succeeded. */
    String output(String... arguments) throws IOException, InterruptedException {
        return output(Map.of(), arguments);
    }

    String output(Map<String, String> variables, String... arguments) throws IOException, InterruptedException {
        Result result = run(variables, arguments);
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        return result.out();
    }

    /** Runs in the project's root, with none of the developer's own settings for Candor. */
    Result run(Map<String, String> variables, String... arguments) throws IOException, InterruptedException {
        Path err = Files.createTempFile("candor-tool", ".err");
        try {
            var builder = new ProcessBuilder(command(arguments))
                    .directory(Shared.projectRoot().toFile())
                    .redirectError(err.toFile());
            builder.environment().keySet().removeIf(name -> name.startsWith("CANDOR_") || name.startsWith("OTEL_"));
            builder.environment().putAll(variables);
            Process process = builder.start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.waitFor(), out, Files.readString(err));
        } finally {
            Files.delete(err);
        }
    }
}
