package dev.candor.gateway.identity;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Json;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A token's claims, in the flat form that a contract's roles match. */
final class Claims {
    /** These describe the token and not its holder, so they have no business in the pipeline. */
    private static final Set<String> OF_THE_TOKEN =
            Set.of("exp", "iat", "nbf", "auth_time", "jti", "nonce", "sid", "session_state", "at_hash", "c_hash");

    private Claims() {}

    /** A nested claim is named by its path, as in {@code realm_access.roles}. Call this only on a verified token. */
    static Map<String, List<String>> of(String jwt) {
        byte[] payload = Base64.getUrlDecoder().decode(jwt.split("\\.", -1)[1]);
        ObjectNode token = Json.read(payload, ObjectNode.class).remove(OF_THE_TOKEN);
        Map<String, List<String>> claims = new TreeMap<>();
        token.properties().forEach(claim -> collect(claim.getKey(), claim.getValue(), claims));
        claims.computeIfPresent(
                "scope", (name, scopes) -> List.of(String.join(" ", scopes).split(" ", -1)));
        return claims;
    }

    private static void collect(String name, JsonNode value, Map<String, List<String>> claims) {
        if (value.isObject()) {
            value.properties().forEach(part -> collect(name + "." + part.getKey(), part.getValue(), claims));
        } else if (value.isArray()) {
            value.forEach(item -> collect(name, item, claims));
        } else if (!value.isNull()) {
            claims.computeIfAbsent(name, absent -> new ArrayList<>()).add(value.asText());
        }
    }
}
