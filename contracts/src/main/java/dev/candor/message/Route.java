package dev.candor.message;

import org.jspecify.annotations.Nullable;

/** A public or private topic, or a tenant's own copy of a public one. */
public record Route(Topic topic, @Nullable String tenant) {
    public static Route of(Topic topic) {
        return new Route(topic, null);
    }

    public String named(String prefix) {
        return tenant == null ? topic.named(prefix) : topic.named(prefix) + "." + tenant;
    }
}
