package dev.candor.cli.eval;

import static java.util.Objects.requireNonNull;

import dev.candor.cli.CommandException;
import dev.candor.cli.stack.StackControl;
import dev.candor.stack.LocalStack;
import dev.candor.stack.Settings;
import dev.candor.stack.StateFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A temporary folder, and a stack in it for one evaluation, which leaves the user's own stack as it is. */
final class ScratchStack implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("candor-eval");
    private final LocalStack stack;
    private final Thread onInterrupt = new Thread(this::discard);
    private volatile boolean keepLogs;

    ScratchStack(Consumer<String> progress) throws IOException {
        stack = new LocalStack(StackControl.home(), folder, progress);
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    Path contractsFolder() throws IOException {
        return stack.state().folder("contracts");
    }

    URI serve(Databases databases) throws IOException, InterruptedException {
        // The message of a failed start points to the logs.
        keepLogs = true;
        URI gateway = stack.up(Settings.serving(requireNonNull(databases.path()), databases.variables()));
        keepLogs = false;
        return gateway;
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
        discard();
    }

    private void discard() {
        try {
            stack.down();
            if (!keepLogs) {
                StateFolder.delete(folder);
            }
        } catch (IOException e) {
            throw new CommandException(
                    "The evaluation's stack in " + folder + " could not be removed: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
