package dev.candor.provider;

import dev.candor.text.Words;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a model is. The URL and the key are secrets. */
public record Endpoint(
        Provider provider,
        String name,
        String url,
        @Nullable String key) {

    /** Reads the value of {@code variable}, which has the form {@code PROVIDER:NAME}. */
    public static Endpoint of(String variable, String value, Optional<String> url, Optional<String> key) {
        int colon = value.indexOf(':');
        String providerName = colon < 0 ? "" : value.substring(0, colon).strip();
        String name = value.substring(colon + 1).strip();
        Provider provider = Stream.of(Provider.values())
                .filter(known -> known.name().equalsIgnoreCase(providerName) && !name.isEmpty())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        variable + " must be openai:NAME, ollama:NAME or anthropic:NAME, not `" + value + "`."));
        if (url.isPresent() && !url.get().matches("https?://\\S+")) {
            throw new IllegalArgumentException(variable + "_URL must begin with http:// or https://.");
        }
        return new Endpoint(
                provider,
                name,
                url.orElse(provider.defaultUrl()),
                key.or(provider::keyFromEnvironment).map(String::strip).orElse(null));
    }

    @Override
    public String toString() {
        return Words.of(provider) + ":" + name;
    }
}
