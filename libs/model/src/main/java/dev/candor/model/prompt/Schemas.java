package dev.candor.model.prompt;

import dev.langchain4j.model.chat.request.json.JsonAnyOfSchema;
import dev.langchain4j.model.chat.request.json.JsonArraySchema;
import dev.langchain4j.model.chat.request.json.JsonBooleanSchema;
import dev.langchain4j.model.chat.request.json.JsonNumberSchema;
import dev.langchain4j.model.chat.request.json.JsonSchemaElement;
import dev.langchain4j.model.chat.request.json.JsonStringSchema;

/** The lists that plans and drafts hold. */
public final class Schemas {
    public static final JsonSchemaElement TEXTS = listOf(new JsonStringSchema());
    public static final JsonSchemaElement SCALARS = listOf(JsonAnyOfSchema.builder()
            .anyOf(new JsonStringSchema(), new JsonNumberSchema(), new JsonBooleanSchema())
            .build());

    private Schemas() {}

    public static JsonSchemaElement listOf(JsonSchemaElement item) {
        return JsonArraySchema.builder().items(item).build();
    }
}
