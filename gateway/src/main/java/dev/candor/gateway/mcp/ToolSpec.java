package dev.candor.gateway.mcp;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.candor.gateway.Problem;
import dev.candor.message.Json;
import dev.candor.text.Resources;
import dev.candor.text.Suggestions;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** What an agent is told of one tool. Its schemas are the OpenAPI document's, so that the two doors cannot drift. */
record ToolSpec(String name, String title, String description, ObjectNode input, ObjectNode output) {
    private static final String TOOLS = "/mcp-tools.yaml";
    private static final String OPEN_API = "/META-INF/resources/openapi.yaml";

    static List<ToolSpec> all() {
        JsonNode tools = inlined(load(TOOLS), load(OPEN_API));
        return List.of(Json.MAPPER.convertValue(tools, ToolSpec[].class));
    }

    /** Throws a {@link Problem} if an argument is unknown or missing. */
    ObjectNode check(Map<String, Object> given) {
        ObjectNode arguments = Json.MAPPER.valueToTree(given);
        List<String> known =
                input.path("properties").propertyStream().map(Map.Entry::getKey).toList();
        for (String argument : given.keySet()) {
            if (!known.contains(argument)) {
                throw Problem.badRequest(
                        "`" + name + "` has no argument `" + argument + "`." + Suggestions.hint(argument, known));
            }
        }
        for (JsonNode required : input.path("required")) {
            if (!arguments.has(required.asText())) {
                throw Problem.badRequest("`" + name + "` needs the argument `" + required.asText() + "`.");
            }
        }
        return arguments;
    }

    /** Many MCP clients follow no {@code $ref}, and take only a plain object as a tool's input. */
    private static JsonNode inlined(JsonNode node, JsonNode api) {
        if (node.isArray()) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(node.valueStream().map(item -> inlined(item, api)).toList());
        }
        if (!node.isObject()) {
            return node;
        }
        ObjectNode whole = Json.MAPPER.createObjectNode();
        node.forEachEntry((key, value) -> {
            if (key.equals("$ref")) {
                whole.setAll((ObjectNode) inlined(api.requiredAt(value.asText().substring(1)), api));
            } else {
                whole.set(key, inlined(value, api));
            }
        });
        return whole;
    }

    private static JsonNode load(String resource) {
        try {
            return new YAMLMapper().readTree(Resources.text(ToolSpec.class, resource));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
