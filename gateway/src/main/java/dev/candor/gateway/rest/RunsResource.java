package dev.candor.gateway.rest;

import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.runs.RunState;
import dev.candor.gateway.runs.Runs;
import dev.candor.gateway.runs.Tickets;
import dev.candor.gateway.runs.Wait;
import dev.candor.gateway.sink.Sink;
import dev.candor.message.Json;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Asking, and reading what came of it. */
@Path("/v1")
public final class RunsResource {
    private final Runs runs;
    private final Sink sink;

    RunsResource(Runs runs, Sink sink) {
        this.runs = runs;
        this.sink = sink;
    }

    @POST
    @Path("/questions")
    public Uni<Response> ask(RoutingContext request, @RestQuery @Nullable String wait, byte[] body) {
        return runs.ask(Visitor.of(request), body, Wait.parse(wait, Wait.USUAL)).map(RunsResource::response);
    }

    @GET
    @Path("/runs/{runId}")
    public Uni<Response> run(RoutingContext request, @RestPath String runId, @RestQuery @Nullable String wait) {
        return runs.find(Visitor.of(request), runId, Wait.parse(wait, Duration.ZERO))
                .map(RunsResource::response);
    }

    @GET
    @Path("/runs/{runId}/trail")
    public Uni<Response> trail(@RestPath String runId) {
        return sink.trail(Tickets.requireRunId(runId))
                .map(trail -> Response.ok(Json.bytes(trail.orElseThrow(Problem::noSuchRun)), MediaType.APPLICATION_JSON)
                        .build());
    }

    private static Response response(RunState state) {
        Response.ResponseBuilder response = state instanceof RunState.Running running
                ? Response.accepted().header("Location", "/v1/runs/" + running.runId())
                : Response.ok();
        return response.type(MediaType.APPLICATION_JSON).entity(state.json()).build();
    }
}
