package dev.candor.tests.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Json;
import dev.candor.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.Yaml;

/** Reads the project's YAML and JSON files as trees. */
final class Documents {
    private Documents() {}

    static String text(String path) throws IOException {
        return Files.readString(Shared.projectRoot().resolve(path));
    }

    static JsonNode read(String path) throws IOException {
        return parse(text(path)).get(0);
    }

    static List<JsonNode> parse(String yaml) {
        List<JsonNode> documents = new ArrayList<>();
        for (Object document : new Yaml().loadAll(yaml)) {
            if (document != null) {
                documents.add(Json.MAPPER.valueToTree(document));
            }
        }
        return documents;
    }

    static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    static Map<String, String> textsByName(JsonNode object) {
        return object.propertyStream()
                .filter(field -> !field.getValue().isNull())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, field -> field.getValue().asText()));
    }
}
