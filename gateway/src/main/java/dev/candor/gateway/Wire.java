package dev.candor.gateway;

import dev.candor.message.Json;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** Responses in the same JSON as the pipeline's messages. */
public final class Wire {
    private Wire() {}

    public static Response ok(Object body) {
        return Response.ok(Json.bytes(body), MediaType.APPLICATION_JSON).build();
    }
}
