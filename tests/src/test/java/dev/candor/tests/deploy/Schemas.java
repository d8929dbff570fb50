package dev.candor.tests.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The published JSON Schemas. */
final class Schemas {
    private Schemas() {}

    static List<String> faultsOf(String schema, JsonNode value) throws IOException {
        Map<String, String> published = new HashMap<>();
        for (String name : List.of("question", "metric-query", "answer")) {
            published.put(addressOf(name), Documents.text("schemas/" + name + ".schema.json"));
        }
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7, registry -> registry.schemas(published))
                .getSchema(SchemaLocation.of(addressOf(schema)))
                .validate(value)
                .stream()
                .map(Object::toString)
                .toList();
    }

    private static String addressOf(String schema) {
        return "file:/schemas/" + schema + ".schema.json";
    }
}
