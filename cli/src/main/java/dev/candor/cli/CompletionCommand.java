package dev.candor.cli;

import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = {"Print a completion script for bash and zsh.", "Load it with: eval \"$(candor completion)\""})
final class CompletionCommand implements Runnable {
    /**
     * Two kinds of line in picocli's script. Under {@code eval}, zsh finds the alias but cannot run it, and complains at
     * each Tab. The other keeps bash from offering files for a source, which may be a file or a URL.
     */
    private static final Pattern UNWANTED = Pattern.compile("(?m)^.*(alias compopt=|compopt \\+o default).*\\n");

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Override
    public void run() {
        String script = AutoComplete.bash("candor", Candor.parser());
        spec.commandLine().getOut().print(UNWANTED.matcher(script).replaceAll(""));
    }
}
