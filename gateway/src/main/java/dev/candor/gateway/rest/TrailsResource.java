package dev.candor.gateway.rest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.gateway.Problem;
import dev.candor.gateway.Wire;
import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.sink.Sink;
import dev.candor.gateway.trails.Filters;
import dev.candor.gateway.trails.Trails;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestPath;

/** The evidence. A caller may read and search their own trails; the rest is for auditors. */
@Path("/v1")
public final class TrailsResource {
    private static final Map<String, List<String>> JSON_LINES = Map.of("Content-Type", List.of("application/jsonl"));

    private final Trails trails;
    private final Sink sink;

    TrailsResource(Trails trails, Sink sink) {
        this.trails = trails;
        this.sink = sink;
    }

    @GET
    @Path("/runs/{runId}/trail")
    public Uni<Response> trail(RoutingContext request, @RestPath String runId) {
        return trails.read(Visitor.of(request), runId).map(Wire::ok);
    }

    @GET
    @Path("/trails")
    public Uni<Response> search(RoutingContext request) {
        return trails.search(Visitor.of(request), filters(request)).map(Wire::ok);
    }

    @GET
    @Path("/trails/export")
    public Multi<byte[]> export(RoutingContext request) {
        requireAuditor(request);
        return RestMulti.fromUniResponse(
                sink.stream(filters(request).on("/trails/export")), lines -> lines, lines -> JSON_LINES);
    }

    @POST
    @Path("/trails/verification")
    public Uni<Response> verify(RoutingContext request) {
        requireAuditor(request);
        return sink.verify().map(Wire::ok);
    }

    @GET
    @Path("/gaps")
    public Uni<Response> gaps(RoutingContext request) {
        requireAuditor(request);
        return sink.get(Filters.ofGaps(request.queryParams().entries()).on("/gaps"), JsonNode.class)
                .map(Wire::ok);
    }

    @GET
    @Path("/dead-letters")
    public Uni<Response> deadLetters(RoutingContext request) {
        requireAuditor(request);
        return sink.get("/dead-letters", JsonNode.class).map(Wire::ok);
    }

    private static Filters filters(RoutingContext request) {
        return Filters.ofRuns(request.queryParams().entries());
    }

    private static void requireAuditor(RoutingContext request) {
        if (!Visitor.of(request).auditor()) {
            throw Problem.forbidden("This is for auditors.");
        }
    }
}
