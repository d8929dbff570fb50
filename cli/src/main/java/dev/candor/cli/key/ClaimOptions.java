package dev.candor.cli.key;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The {@code --claim} options that describe a caller. */
public final class ClaimOptions {
    @Option(
            names = "--claim",
            paramLabel = "NAME=VALUE",
            description = "A claim of the caller, for roles and row filters. Repeat it for more, or for a list.")
    private List<String> claims = new ArrayList<>();

    public Map<String, List<String>> byName(CommandSpec command) {
        Map<String, List<String>> byName = new LinkedHashMap<>();
        for (String claim : claims) {
            String[] parts = claim.split("=", 2);
            if (parts.length != 2 || parts[0].isBlank() || parts[1].isBlank()) {
                throw new ParameterException(
                        command.commandLine(), "--claim must be NAME=VALUE, such as country=Brazil.");
            }
            byName.computeIfAbsent(parts[0], absent -> new ArrayList<>()).add(parts[1]);
        }
        return byName;
    }
}
