package dev.candor.guard.tree;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A name as it was written. Identifiers are equal when the engine takes them for the same name.
 *
 * @param text as the engine would spell it in a result
 * @param key what the engine compares
 */
public record Identifier(String text, String key, boolean doubleQuoted, Place at) {
    /** A name that the critic chose, and that is only ever printed. */
    public static Identifier printed(String text) {
        return new Identifier(text, text, true, Place.NOWHERE);
    }

    public static String dotted(List<Identifier> parts) {
        return parts.stream().map(Identifier::text).collect(Collectors.joining("."));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Identifier that && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
