package dev.candor.gateway.mcp;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import io.quarkiverse.mcp.server.TextContent;
import io.quarkiverse.mcp.server.ToolManager;
import io.quarkiverse.mcp.server.ToolResponse;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;

/** Serves the {@link Tools} over Streamable HTTP. The caller is found afresh for each request, never from a session. */
@Singleton
final class McpDoor {
    private final Tools tools;
    private final CurrentVertxRequest current;

    McpDoor(Tools tools, CurrentVertxRequest current) {
        this.tools = tools;
        this.current = current;
    }

    void register(@Observes StartupEvent startup, ToolManager manager) {
        for (ToolSpec tool : ToolSpec.all()) {
            manager.newTool(tool.name())
                    .setTitle(tool.title())
                    .setDescription(tool.description())
                    .setInputSchema(tool.input())
                    .setOutputSchema(tool.output())
                    .setAnnotations(readOnly(tool))
                    .setAsyncHandler(call -> call(tool, call.args()))
                    .register();
        }
    }

    /** Candor never speaks first, and a stream for that, or the older transport's, would tie a client to one replica. */
    void offerNoStream(@Observes Router router) {
        router.get("/mcp*")
                .order(0)
                .handler(request -> request.response()
                        .setStatusCode(405)
                        .putHeader("Allow", "POST, DELETE")
                        .end());
    }

    /** The MCP server gives a bare 400 unless both types are named, even to a client that accepts anything. */
    void serveAnyAccept(@Observes Router router) {
        router.post("/mcp").order(0).handler(request -> {
            request.request().headers().set("Accept", "application/json, text/event-stream");
            request.next();
        });
    }

    private Uni<ToolResponse> call(ToolSpec tool, Map<String, Object> arguments) {
        Visitor visitor = Visitor.of(current.getCurrent());
        return Uni.createFrom()
                .deferred(() -> tools.call(tool.name(), visitor, tool.check(arguments)))
                .map(McpDoor::response)
                .onFailure(Problem.class)
                .recoverWithItem(problem -> ToolResponse.error(problem.detail()));
    }

    /** A refusal or a failure is an error that still holds the whole answer, with its suggestions. */
    private static ToolResponse response(Object result) {
        boolean unanswered = result instanceof Answer answer && answer.status() != Answer.Status.ANSWERED;
        String json = Json.text(result);
        return new ToolResponse(unanswered, List.of(new TextContent(json)), new RawValue(json), null);
    }

    private static ToolManager.ToolAnnotations readOnly(ToolSpec tool) {
        return new ToolManager.ToolAnnotations(
                tool.title(),
                /* readOnlyHint= */ true,
                /* destructiveHint= */ false,
                /* idempotentHint= */ true,
                /* openWorldHint= */ false);
    }
}
