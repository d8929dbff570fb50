package dev.candor.cli.introspect;

import dev.candor.cli.CommandException;
import dev.candor.cli.outline.NameOption;
import dev.candor.warehouse.SourceAddress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "introspect", description = "Print a contract for a database, from its catalogue.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class IntrospectCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private NameOption name;

    @Parameters(paramLabel = "URL", description = "A postgresql:// or JDBC URL, or a SQLite or DuckDB file.")
    private String url;

    @Override
    public void run() {
        SourceAddress source;
        try {
            source = SourceAddress.parse(url);
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()), e);
        }
        command.commandLine()
                .getOut()
                .print(Introspection.contract(source, name.value(command).orElseGet(source::name)));
    }
}
