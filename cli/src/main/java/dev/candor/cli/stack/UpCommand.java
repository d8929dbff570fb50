package dev.candor.cli.stack;

import dev.candor.cli.terminal.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "up",
        description = {
            "Start the local stack, or restart what has died or changed.",
            "With no options it serves what it served last time, and at first the demo."
        })
public final class UpCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Option(names = "--contracts", paramLabel = "PATH", description = "A contract, or a folder of them.")
    @Nullable
    Path contracts;

    @Option(
            names = "--source",
            paramLabel = "[NAME=]URL",
            description = "The database behind contract NAME: a postgresql:// or JDBC URL, or a SQLite or DuckDB file."
                    + " One that has no contract gets one written.")
    List<String> sources = new ArrayList<>();

    @Option(names = "--demo", description = "Go back to serving the demo.")
    boolean demo;

    @Option(names = "--port", paramLabel = "PORT", description = "The gateway's port. Default: a free one.")
    @Nullable
    Integer port;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var request = new Request(contracts, sources, demo, port);
        if (demo && request.namesData()) {
            throw new ParameterException(spec.commandLine(), "--demo has its own contract and source.");
        }
        if (port != null && (port < 1 || port > HIGHEST_PORT)) {
            throw new ParameterException(spec.commandLine(), "A port is a number from 1 to " + HIGHEST_PORT + ".");
        }
        StackControl control = StackControl.of(spec);
        control.up(request);
        StatusCommand.printAddresses(control.stack().status(), control.stack(), Screen.out(spec));
        return 0;
    }
}
