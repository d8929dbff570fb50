package dev.candor.stack;

import static java.util.Objects.requireNonNull;

import dev.candor.message.Tenants;
import dev.candor.message.Topic;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a stack serves, and how.
 *
 * @param contracts a file or a folder; absent for the demo
 * @param variables such as {@code CANDOR_MODEL} or a source's URL; each reaches only the services that need it
 * @param port the gateway's; absent for any free one
 */
public record Settings(
        @Nullable Path contracts,
        Map<String, String> variables,
        @Nullable Integer port) {
    public static Settings demo(Map<String, String> variables) {
        return new Settings(null, variables, null);
    }

    public static Settings serving(Path contracts, Map<String, String> variables) {
        return new Settings(contracts.toAbsolutePath(), variables, null);
    }

    Set<String> tenants() {
        try {
            return Tenants.parse(variables.getOrDefault("CANDOR_TENANTS", "{}")).keySet();
        } catch (IllegalArgumentException e) {
            throw new StackException(requireNonNull(e.getMessage()));
        }
    }

    String topicPrefix() {
        return variables.getOrDefault("CANDOR_TOPIC_PREFIX", Topic.DEFAULT_PREFIX);
    }
}
