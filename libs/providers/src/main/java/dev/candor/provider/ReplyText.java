package dev.candor.provider;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.candor.message.Json;
import java.io.IOException;
import java.util.Optional;

/** Finds the JSON in a reply that also holds fences, chatter or a reasoning model's thoughts. */
public final class ReplyText {
    private static final String END_OF_THOUGHTS = "</think>";
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS);

    private ReplyText() {}

    /** The last whole object that has {@code key}, since a model that thinks aloud ends with its conclusion. */
    public static Optional<JsonNode> lastObjectWith(String key, String reply) {
        char[] text = reply.toCharArray();
        JsonNode last = null;
        int start = reply.indexOf('{', reply.indexOf(END_OF_THOUGHTS));
        while (start >= 0) {
            int end = start + 1;
            try (JsonParser parser = READER.createParser(text, start, text.length - start)) {
                JsonNode object = READER.readTree(parser);
                end = Math.max(end, start + (int) parser.currentLocation().getCharOffset());
                last = object.has(key) ? object : last;
            } catch (IOException notJson) {
                // A brace in prose: look on from the next one.
            }
            start = reply.indexOf('{', end);
        }
        return Optional.ofNullable(last);
    }
}
