package dev.candor.message;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A public or private topic, or a tenant's own copy of a public one. */
public record Route(Topic topic, @Nullable String tenant) {
    public static Route of(Topic topic) {
        return new Route(topic, null);
    }

    /** Every topic of a deployment with these tenants. */
    public static List<Route> all(Collection<String> tenants) {
        List<Route> routes = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            routes.add(of(topic));
        }
        for (String tenant : tenants) {
            routes.add(new Route(Topic.QUESTIONS, tenant));
            routes.add(new Route(Topic.ANSWERS, tenant));
        }
        return routes;
    }

    public String named(String prefix) {
        return tenant == null ? topic.named(prefix) : topic.named(prefix) + "." + tenant;
    }
}
