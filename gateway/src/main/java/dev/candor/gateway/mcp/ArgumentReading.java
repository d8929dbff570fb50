package dev.candor.gateway.mcp;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.std.UntypedObjectDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;

/** Tunes Quarkus's mapper, with which the MCP server reads a tool's arguments. */
@Singleton
final class ArgumentReading implements ObjectMapperCustomizer {
    @Override
    public void customize(ObjectMapper mapper) {
        // A double would bend a filter's value.
        mapper.enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
        mapper.registerModule(new SimpleModule().addDeserializer(Object.class, new NullAsAbsent()));
    }

    /** Models often send null for an argument that they mean to leave out, and the MCP server fails on one. */
    private static final class NullAsAbsent extends UntypedObjectDeserializer {
        private static final long serialVersionUID = 1;

        NullAsAbsent() {
            super((JavaType) null, null);
        }

        @Override
        protected Object mapObject(JsonParser parser, DeserializationContext context) throws IOException {
            var fields = (Map<?, ?>) super.mapObject(parser, context);
            fields.values().removeIf(Objects::isNull);
            return fields;
        }
    }
}
