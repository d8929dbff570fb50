package dev.candor.gateway.rest;

import dev.candor.gateway.Wire;
import dev.candor.gateway.identity.Visitor;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Who the gateway takes the caller for. */
@Path("/v1/me")
public final class MeResource {
    private record Me(String caller, String name, Visitor.Credential credential, boolean auditor) {}

    @GET
    public Response me(RoutingContext request) {
        Visitor visitor = Visitor.of(request);
        return Wire.ok(new Me(visitor.caller().id(), visitor.name(), visitor.credential(), visitor.auditor()));
    }
}
