package dev.candor.message;

import java.util.List;
import java.util.Map;

/** Who asked, as the gateway established it. */
public record Caller(String id, Map<String, List<String>> claims) {
    /** Whoever writes to the public topic. */
    public static final Caller ANONYMOUS = new Caller("anonymous", Map.of());

    public List<String> claim(String name) {
        return claims.getOrDefault(name, List.of());
    }
}
