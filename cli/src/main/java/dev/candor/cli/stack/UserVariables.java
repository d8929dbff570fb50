package dev.candor.cli.stack;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Picks out of the environment what is meant for the services. */
public final class UserVariables {
    private static final Set<String> FOR_THE_COMMAND = Set.of("CANDOR_STATE", "CANDOR_URL", "CANDOR_TOKEN");
    private static final Set<String> PROVIDER_KEYS = Set.of("OPENAI_API_KEY", "ANTHROPIC_API_KEY");

    private UserVariables() {}

    /** A provider's key is taken only along with a model, since many people have one set for other programs. */
    public static Map<String, String> from(Map<String, String> environment) {
        boolean model = !environment.getOrDefault("CANDOR_MODEL", "").isEmpty();
        Map<String, String> variables = new TreeMap<>(environment);
        variables.values().removeIf(String::isEmpty);
        variables.keySet().removeAll(FOR_THE_COMMAND);
        variables.keySet().removeIf(name -> name.startsWith("CANDOR_JUDGE_"));
        variables.keySet().removeIf(name -> !name.startsWith("CANDOR_") && !(model && PROVIDER_KEYS.contains(name)));
        // The gateway runs in another folder.
        variables.computeIfPresent(
                "CANDOR_API_KEYS",
                (name, file) -> Path.of(file).toAbsolutePath().toString());
        return variables;
    }
}
