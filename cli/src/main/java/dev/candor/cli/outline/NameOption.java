package dev.candor.cli.outline;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The {@code --name} of the commands that print a contract. */
public final class NameOption {
    @Option(names = "--name", paramLabel = "NAME", description = "The contract's name. Default: that of its source.")
    private @Nullable String name;

    public Optional<String> value(CommandSpec command) {
        if (name != null && !name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,99}")) {
            throw new ParameterException(command.commandLine(), "--name may hold only letters, digits, _ and -.");
        }
        return Optional.ofNullable(name);
    }
}
