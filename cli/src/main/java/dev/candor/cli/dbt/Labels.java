package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code meta} and {@code tags} of something, from both places where dbt may put them. */
record Labels(Map<String, JsonNode> meta, List<String> tags) {
    private static final Pattern PERSONAL = Pattern.compile(
            "(?<![a-z])(?<!non.|not.|no.)(pii|phi|pci|sensitive|sensitivity|personal|confidential|secret)(?![a-z])");
    private static final Set<String> DENIALS = Set.of("", "false", "no", "n", "0", "none", "null", "public");

    static Labels of(Map<String, JsonNode> meta, List<String> tags, Manifest.@Nullable Config config) {
        Manifest.Config configured = requireNonNullElse(config, Manifest.Config.NONE);
        Map<String, JsonNode> merged = new HashMap<>(meta);
        merged.putAll(configured.meta());
        return new Labels(
                merged, Stream.concat(tags.stream(), configured.tags().stream()).toList());
    }

    String text(String key) {
        return meta.containsKey(key) ? meta.get(key).asText("") : "";
    }

    /** dbt has no one way to say so: {@code pii: true}, {@code contains_pii: yes} and {@code class: [pii]} all occur. */
    boolean personal() {
        return tags.stream().anyMatch(Labels::saysPersonal)
                || meta.entrySet().stream().anyMatch(entry -> personal(entry.getKey(), entry.getValue()));
    }

    private static boolean personal(String key, JsonNode value) {
        if (value.isObject()) {
            return saysPersonal(key)
                    || value.propertyStream().anyMatch(entry -> personal(entry.getKey(), entry.getValue()));
        }
        if (value.isArray()) {
            return value.valueStream().anyMatch(item -> personal(key, item));
        }
        String text = value.asText().toLowerCase(Locale.ROOT);
        return saysPersonal(key) ? !DENIALS.contains(text) : text.split(" ", -1).length <= 2 && saysPersonal(text);
    }

    private static boolean saysPersonal(String words) {
        return PERSONAL.matcher(words.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT))
                .find();
    }
}
