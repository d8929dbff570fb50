package dev.candor.stack;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stack as it is now.
 *
 * @param url the gateway's, while it runs
 * @param kafka the broker's address, while it runs
 * @param services by the name of their module
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Status(
        @Nullable URI url, @Nullable String kafka, Map<String, Health> services, Health broker, Health database) {

    /** The pid is absent when the part does not run. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Health(
            @Nullable Long pid, boolean ready, @Nullable Integer port, String log) {}

    public Health of(Part part) {
        return switch (part) {
            case BROKER -> broker;
            case DATABASE -> database;
            default -> requireNonNull(services.get(part.id()));
        };
    }
}
