package dev.candor.contract.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.text.Digests;
import dev.candor.yaml.YamlValue;

/** A short hash of what a file says, whatever its comments, quoting, layout or line ends. */
final class ContentHash {
    private static final int HEX_DIGITS = 8;

    private ContentHash() {}

    static String of(YamlValue root) {
        var canonical = new StringBuilder();
        append(root, canonical);
        return Digests.sha256(canonical.toString().getBytes(UTF_8)).substring(0, HEX_DIGITS);
    }

    private static void append(YamlValue value, StringBuilder canonical) {
        if (value.isMapping()) {
            canonical.append('{');
            value.entries().forEach((key, entry) -> {
                appendText(key, canonical);
                append(entry, canonical);
            });
            canonical.append('}');
        } else if (value.isList()) {
            canonical.append('[');
            value.items().forEach(item -> append(item, canonical));
            canonical.append(']');
        } else {
            appendText(value.textOr(""), canonical);
        }
    }

    private static void appendText(String text, StringBuilder canonical) {
        canonical.append(text.length()).append(':').append(text);
    }
}
