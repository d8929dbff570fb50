package dev.candor.cli;

import dev.candor.cli.check.CheckCommand;
import dev.candor.cli.dbt.ImportCommand;
import dev.candor.cli.introspect.IntrospectCommand;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code candor} command. */
@Command(
        name = "candor",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {CheckCommand.class, IntrospectCommand.class, ImportCommand.class})
public final class Candor {
    private Candor() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Candor()).execute(withHiddenArguments(args)));
    }

    /** The launcher moves an argument that holds a password to the environment, out of the process list. */
    private static String[] withHiddenArguments(String[] args) {
        return IntStream.range(0, args.length)
                .mapToObj(position -> System.getenv().getOrDefault("HIDDEN_ARGUMENT_" + position, args[position]))
                .toArray(String[]::new);
    }
}
