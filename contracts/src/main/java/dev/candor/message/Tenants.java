package dev.candor.message;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Binds topics to fixed claims, for askers who reach Candor through Kafka alone. */
public final class Tenants {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1,100}");
    private static final String FORM =
            "CANDOR_TENANTS must be JSON such as {\"emea\": {\"groups\": [\"managers\"], \"country\": \"Germany\"}},"
                    + " with only letters, digits, _ and - in a tenant's name.";

    private Tenants() {}

    /** Each tenant's caller, by the tenant's name. */
    public static Map<String, Caller> parse(String json) {
        Map<String, Map<String, List<String>>> claims;
        try {
            claims = Json.MAPPER
                    .readerFor(new TypeReference<Map<String, Map<String, List<String>>>>() {})
                    .with(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
                    .readValue(json);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(FORM, e);
        }
        Map<String, Caller> callers = new TreeMap<>();
        claims.forEach((name, held) -> {
            if (!NAME.matcher(name).matches() || held == null || held.containsValue(null)) {
                throw new IllegalArgumentException(FORM);
            }
            callers.put(name, new Caller("tenant:" + name, held));
        });
        return callers;
    }
}
