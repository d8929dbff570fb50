package dev.candor.message;

import java.util.List;

/** SQL text and the strings, numbers and booleans that its placeholders stand for. */
public record Sql(String text, List<Object> params) {
    public static Sql of(String text) {
        return new Sql(text, List.of());
    }
}
