package dev.candor.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessesTest {
    @TempDir
    Path folder;

    /** A shell that says what it was given, and waits with a child of its own. */
    private record Sleeper(Part part, List<String> settings) implements Program {
        @Override
        public Launch prepare(String label, Path scratch) {
            return new Launch(
                    List.of("/bin/sh", "-c", "sleep 600 & env; echo started; wait", "sh", "-D" + label, "end"),
                    Map.of("GIVEN", "yes"));
        }
    }

    private static Process start(StateFolder state) throws Exception {
        Process process = new Processes(state).start(new Sleeper(Part.CRITIC, List.of("settings")));
        Poll.until(Duration.ofMinutes(1), () -> logOf(state).contains("started"));
        return process;
    }

    private static String logOf(StateFolder state) {
        try {
            return Files.readString(state.log(Part.CRITIC));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void stopsItsOwnProcessesAndNoOtherStacks() throws Exception {
        var state = new StateFolder(folder.resolve("ours"));
        var other = new StateFolder(folder.resolve("theirs"));
        Process ours = start(state);
        Process theirs = start(other);
        ProcessHandle child = ours.children().findAny().orElseThrow();
        Path link = Files.createSymbolicLink(folder.resolve("link"), state.root());
        try {
            assertThat(logOf(state)).contains("GIVEN=yes").doesNotContain("MAVEN");
            assertThat(new Processes(state).running().get(Part.CRITIC))
                    .isEqualTo(
                            new Processes.Running(Part.CRITIC, ours.toHandle(), Processes.digest(List.of("settings"))));

            assertThat(new LocalStack(folder, link, step -> {}).down()).isTrue();

            assertThat(ours.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(Poll.until(
                            Duration.ofMinutes(1),
                            () -> child.info().commandLine().isEmpty()))
                    .isTrue();
            assertThat(theirs.isAlive()).isTrue();
        } finally {
            StateFolder.delete(other.root());
            assertThat(new LocalStack(folder, other.root(), step -> {}).down())
                    .as("found though its folder is gone")
                    .isTrue();
        }
    }

    @Test
    void aFailureQuotesTheRootCauseAndNamesTheLog() throws IOException {
        var state = new StateFolder(folder);
        state.folder("logs");
        Files.writeString(state.log(Part.PLANNER), """
                ERROR Failed to start application: java.lang.RuntimeException: Failed to start quarkus
                \tat Main.main(Main.java)
                Caused by: java.lang.IllegalArgumentException: CANDOR_MODEL names no provider.
                """);

        assertThat(StartupLog.failure(state, Part.PLANNER, "did not start"))
                .hasMessage(
                        "The planner-service did not start (CANDOR_MODEL names no provider): see %s.",
                        state.log(Part.PLANNER));
    }
}
