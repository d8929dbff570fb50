package dev.candor.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Finds in a part's log why it did not start. */
final class StartupLog {
    private static final Pattern CAUSE = Pattern.compile(
            "^(?:Caused by: \\S+|\\S+(?:Exception|Error):|.*FATAL:|initdb: error:|postgres:) +(.+?)\\.?$",
            Pattern.MULTILINE);

    private StartupLog() {}

    static StackException failure(StateFolder state, Part part, String what) throws IOException {
        Path log = state.log(part);
        String text = new String(Files.readAllBytes(log), UTF_8);
        if (text.contains("database files are incompatible with server")) {
            return state.stale("holds evidence from another version of PostgreSQL");
        }
        // A stack trace ends with its root cause.
        String cause = CAUSE.matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .map(found -> " (" + found.group(1) + ")")
                .orElse("");
        return new StackException("The %s %s%s: see %s.".formatted(part.id(), what, cause, log));
    }
}
