package dev.candor.cli.dbt;

import dev.candor.cli.outline.NameOption;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.terminal.Screen;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "dbt", description = "Print a contract from a dbt project's manifest.json and catalog.json.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class DbtCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private NameOption name;

    @Parameters(paramLabel = "DIR", description = "The project's folder, its target folder, or its manifest.json.")
    private Path place;

    @Override
    public void run() {
        Artifacts artifacts = Artifacts.read(place);
        String project = artifacts.metadata().projectName().replaceAll("^_+|\\W", "");
        Outline outline = DbtImport.of(artifacts, name.value(command).orElse(project.isEmpty() ? "dbt" : project));
        command.commandLine().getOut().print(outline.yaml());
        if (!outline.omissions().isEmpty()) {
            Screen.err(command)
                    .lines(
                            "",
                            "The top of the contract lists what was not carried over ("
                                    + outline.omissions().size() + ").");
        }
    }
}
