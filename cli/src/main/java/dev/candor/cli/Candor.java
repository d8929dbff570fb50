package dev.candor.cli;

import dev.candor.cli.check.CheckCommand;
import dev.candor.cli.dbt.ImportCommand;
import dev.candor.cli.introspect.IntrospectCommand;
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
        System.exit(new CommandLine(new Candor()).execute(args));
    }
}
