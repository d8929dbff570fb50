package dev.candor.gateway.trails;

import dev.candor.gateway.Problem;
import dev.candor.text.Suggestions;
import io.netty.handler.codec.http.QueryStringEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The conditions of a search, which the sink reads. All of them must hold. */
public record Filters(List<Map.Entry<String, String>> conditions) {
    private static final List<String> NAMES =
            List.of("from", "before", "status", "reason", "contract", "caller", "flag", "column", "cursor", "limit");

    /** A mistyped name must not look like a search that matched everything. */
    public Filters {
        for (Map.Entry<String, String> condition : conditions) {
            String name = condition.getKey();
            if (!NAMES.contains(name)) {
                throw Problem.badRequest("Unknown parameter `" + name + "`." + Suggestions.hint(name, NAMES));
            }
        }
    }

    /** The sink's path with these conditions as its query. */
    public String on(String path) {
        var uri = new QueryStringEncoder(path);
        conditions.forEach(condition -> uri.addParam(condition.getKey(), condition.getValue()));
        return uri.toString();
    }

    boolean has(String name) {
        return conditions.stream().anyMatch(condition -> condition.getKey().equals(name));
    }

    Filters and(String name, String value) {
        return new Filters(Stream.concat(conditions.stream(), Stream.of(Map.entry(name, value)))
                .toList());
    }
}
