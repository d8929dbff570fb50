package dev.candor.gateway.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.runs.RunState;
import dev.candor.gateway.runs.Runs;
import dev.candor.gateway.runs.Wait;
import dev.candor.gateway.trails.Progress;
import dev.candor.message.Answer;
import dev.candor.message.Csv;
import dev.candor.message.Json;
import dev.candor.text.Words;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Asking, and reading what came of it. */
@Path("/v1")
public final class RunsResource {
    private static final Map<String, List<String>> EVENT_STREAM =
            Map.of("Content-Type", List.of(MediaType.SERVER_SENT_EVENTS));

    private final Runs runs;
    private final Progress progress;

    RunsResource(Runs runs, Progress progress) {
        this.runs = runs;
        this.progress = progress;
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
    @Path("/runs/{runId}/rows.csv")
    public Uni<Response> rows(RoutingContext request, @RestPath String runId, @RestQuery @Nullable String wait) {
        return runs.find(Visitor.of(request), runId, Wait.parse(wait, Duration.ZERO))
                .map(state -> state instanceof RunState.Ended ended ? csv(ended.answer()) : response(state));
    }

    /** Quarkus's own event stream sends its 200 before the run's owner is known, so the events are framed here. */
    @GET
    @Path("/runs/{runId}/events")
    public Multi<byte[]> events(RoutingContext request, @RestPath String runId) {
        return RestMulti.fromUniResponse(
                progress.watch(Visitor.of(request), runId),
                updates -> updates.map(RunsResource::event),
                updates -> EVENT_STREAM);
    }

    private static byte[] event(Progress.Update update) {
        String event = update instanceof Progress.End end
                ? "event:answer\ndata:" + new String(end.ended().json(), UTF_8)
                : "event:progress\ndata:" + Json.text(update);
        return (event + "\n\n").getBytes(UTF_8);
    }

    private static Response csv(Answer answer) {
        if (answer.status() != Answer.Status.ANSWERED) {
            throw new Problem(409, "The run has no rows: its status is " + Words.of(answer.status()) + ".");
        }
        // A file has nowhere else to say that it is not the whole result.
        String name = "candor-" + answer.runId() + (answer.truncated() ? "-truncated" : "") + ".csv";
        return Response.ok(Csv.lines(answer).collect(Collectors.joining("\r\n", "", "\r\n")), "text/csv;charset=UTF-8")
                .header("Content-Disposition", "attachment; filename=\"" + name + "\"")
                .build();
    }

    private static Response response(RunState state) {
        Response.ResponseBuilder response = state instanceof RunState.Running running
                ? Response.accepted().header("Location", "/v1/runs/" + running.runId())
                : Response.ok();
        return response.type(MediaType.APPLICATION_JSON).entity(state.json()).build();
    }
}
