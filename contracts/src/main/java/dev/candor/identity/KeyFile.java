package dev.candor.identity;

import dev.candor.message.Json;
import dev.candor.yaml.FileError;
import dev.candor.yaml.YamlFile;
import dev.candor.yaml.YamlValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A YAML list of API keys. With any error, none of its keys may be used. */
public record KeyFile(List<ApiKey> keys, List<FileError> errors) {
    private static final List<String> FIELDS = List.of("name", "sha256", "claims", "expires");
    private static final Pattern SHA_256 = Pattern.compile("[0-9a-f]{64}");

    public static KeyFile of(YamlFile file) {
        List<ApiKey> keys = file.root().stream()
                .flatMap(root -> root.items().stream())
                .map(KeyFile::key)
                .toList();
        return new KeyFile(file.errors().isEmpty() ? keys : List.of(), file.errors());
    }

    /** The line that adds a key to the file. JSON is YAML, and quotes whatever a claim holds. */
    public static String lineFor(ApiKey key) {
        return "- " + Json.text(key) + "\n";
    }

    private static ApiKey key(YamlValue entry) {
        YamlValue.Fields fields = entry.fields(FIELDS);
        Map<String, List<String>> claims = new LinkedHashMap<>();
        fields.get("claims").entries().forEach((claim, values) -> claims.put(claim, values.texts()));
        return new ApiKey(
                matching(fields.get("name"), ApiKey.NAME, ApiKey.NAME_RULE),
                matching(fields.get("sha256"), SHA_256, "64 hexadecimal digits, as `candor key create` writes them"),
                Collections.unmodifiableMap(claims),
                fields.get("expires").date().orElse(null));
    }

    private static String matching(YamlValue value, Pattern form, String rule) {
        String text = value.requiredText();
        if (value.present() && !form.matcher(text).matches()) {
            value.report("must be " + rule + ".");
        }
        return text;
    }
}
