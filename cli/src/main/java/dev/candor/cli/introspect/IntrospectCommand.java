package dev.candor.cli.introspect;

import dev.candor.cli.outline.NameOption;
import dev.candor.cli.source.Sources;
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
        SourceAddress address = Sources.parse(url);
        String contract = name.value(command).orElseGet(address::name);
        SourceAddress source = new Sources(System.getenv()).withLogin(contract, address);
        command.commandLine().getOut().print(Introspection.contract(source, contract));
    }
}
