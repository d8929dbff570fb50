package dev.candor.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assumptions;

/** Asks SQLite's authorizer what queries read. The JDBC driver does not expose it, and Python's does. */
final class Authorizer {
    record Request(String database, String sql) {}

    private Authorizer() {}

    /** In lower case. Nothing for a query that Python's SQLite, which may be older, cannot compile. */
    static List<Optional<Set<String>>> reads(List<Request> requests, Path scratch) throws IOException {
        Path input = Files.write(
                scratch.resolve("requests.jsonl"),
                requests.stream().map(Json::text).toList());
        Process python;
        try {
            python = new ProcessBuilder("python3", "-c", Sandbox.resource("authorizer.py"))
                    .redirectInput(input.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException missing) {
            return Assumptions.abort(
                    "Skipped: SQLite's authorizer is reached through python3, which is not installed.");
        }
        List<Optional<Set<String>>> reads = python.inputReader(UTF_8)
                .lines()
                .map(line ->
                        Optional.ofNullable(Json.read(line, String[].class)).map(Set::of))
                .toList();
        assertThat(reads).hasSameSizeAs(requests);
        return reads;
    }

    static Set<String> cited(Ruling ruling) {
        return ruling.verdict().citations().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }
}
