package dev.candor.cli.outline;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells text for YAML so that every reader gets the same text back. */
final class Yaml {
    /** YAML allows 1,024 characters in a key, and an escape takes six. */
    private static final int LONGEST_KEY = 150;

    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_ ./()-]*(?<! )");
    private static final Pattern KEYWORD = Pattern.compile("(?i)null|true|false|yes|no|on|off|y|n");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFEFF\\uFFFE\\uFFFF]");

    private Yaml() {}

    static boolean canBeKey(String name) {
        return !name.isBlank() && name.length() <= LONGEST_KEY;
    }

    static String scalar(Object value) {
        String text = value.toString();
        if (PLAIN.matcher(text).matches() && !KEYWORD.matcher(text).matches()) {
            return text;
        }
        if (text.contains("\"")
                && !text.contains("'")
                && !UNPRINTABLE.matcher(text).find()) {
            return "'" + text + "'";
        }
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return '"'
                + UNPRINTABLE
                        .matcher(escaped)
                        .replaceAll(found ->
                                "\\\\u%04X".formatted((int) found.group().charAt(0)))
                + '"';
    }

    /** Nothing for an empty list, so that its key can be left out. */
    static String list(Collection<?> items) {
        return items.isEmpty() ? "" : items.stream().map(Yaml::scalar).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Nothing for blank text, so that its key can be left out. */
    static String text(String text) {
        return text.isBlank() ? "" : scalar(text.strip());
    }

    static String comment(String text) {
        return "# " + UNPRINTABLE.matcher(text).replaceAll(" ");
    }
}
