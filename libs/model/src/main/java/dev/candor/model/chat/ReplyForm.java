package dev.candor.model.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import java.util.function.Function;

/**
 * The JSON that a model is asked for.
 *
 * @param name {@code plan} or {@code draft}
 * @param reader throws {@link IllegalArgumentException} with a sentence that tells the model what to put right
 */
public record ReplyForm<T>(String name, JsonObjectSchema schema, Function<JsonNode, T> reader) {}
