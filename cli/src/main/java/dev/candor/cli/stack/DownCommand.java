package dev.candor.cli.stack;

import dev.candor.cli.terminal.Screen;
import dev.candor.stack.LocalStack;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "down", description = "Stop the local stack. Its trails, topics and contracts are kept.")
public final class DownCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        LocalStack stack = StackControl.of(spec).stack();
        String outcome = stack.down() ? "Stopped. The stack's state is kept in %s." : "No stack is running in %s.";
        Screen.out(spec).line(outcome.formatted(stack.state().root()));
        return 0;
    }
}
