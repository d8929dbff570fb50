package dev.candor.gateway.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.gateway.Problem;
import dev.candor.gateway.catalogue.Catalogue;
import dev.candor.gateway.catalogue.DimensionValues;
import dev.candor.gateway.catalogue.Shelf;
import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.runs.RunState;
import dev.candor.gateway.runs.Runs;
import dev.candor.gateway.runs.Wait;
import dev.candor.gateway.trails.Trails;
import dev.candor.message.StrictJson;
import dev.candor.trail.RunTrail;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each MCP tool does. They call what the REST door calls, so the same rules and the same trail apply. */
@Singleton
final class Tools {
    /** The arguments of {@code query_metric} that belong to the question, and not to its metric query. */
    private static final List<String> OF_THE_QUESTION =
            List.of("contract", "as_of", "correlation_id", "deadline", "agent_id", "declaration");

    /** The arguments of the tools that ask nothing. Those that a tool's schema requires are there. */
    private record Lookup(
            @Nullable String contract,
            @Nullable String table,
            @Nullable String metric,
            @Nullable String dimension,
            @Nullable String contains,
            @Nullable String runId) {}

    private record StillRunning(String runId, String status, String next) {}

    private record VersionedTrail(
            @Nullable String contractVersion, @JsonUnwrapped RunTrail trail) {}

    private final Runs runs;
    private final Trails trails;
    private final Catalogue catalogue;
    private final DimensionValues values;

    Tools(Runs runs, Trails trails, Catalogue catalogue, DimensionValues values) {
        this.runs = runs;
        this.trails = trails;
        this.catalogue = catalogue;
        this.values = values;
    }

    Uni<?> call(String tool, Visitor visitor, ObjectNode arguments) {
        JsonNode seconds = arguments.remove("wait");
        Duration wait = Wait.parse(seconds == null ? null : seconds.asText(), Wait.USUAL);
        return switch (tool) {
            case "ask", "run_sql" -> ask(visitor, arguments, wait);
            case "query_metric" -> ask(visitor, asMetricQuestion(arguments), wait);
            default -> lookUp(tool, visitor, read(arguments), wait);
        };
    }

    private Uni<?> lookUp(String tool, Visitor visitor, Lookup wanted, Duration wait) {
        return switch (tool) {
            case "get_answer" ->
                runs.find(visitor, requireNonNull(wanted.runId()), wait).map(Tools::result);
            case "get_trail" ->
                trails.read(visitor, requireNonNull(wanted.runId()))
                        .map(trail -> new VersionedTrail(Trails.opening(trail, "contract_version"), trail));
            case "list_dimension_values" ->
                values.of(visitor, wanted.contract(), requireNonNull(wanted.dimension()), wanted.contains());
            default ->
                Uni.createFrom()
                        .item(() -> browse(tool, visitor, wanted))
                        .runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
        };
    }

    private Object browse(String tool, Visitor visitor, Lookup wanted) {
        if (tool.equals("list_contracts")) {
            return catalogue.contracts(visitor);
        }
        Shelf shelf = catalogue.shelf(visitor, wanted.contract());
        return switch (tool) {
            case "list_certified_tables" -> shelf.tables().certified(wanted.contains());
            case "describe_table" -> shelf.tables().describe(requireNonNull(wanted.table()));
            case "list_metrics" -> shelf.metrics().all(wanted.contains());
            case "describe_metric" -> shelf.metrics().describe(requireNonNull(wanted.metric()));
            case "explain_lineage" -> lineage(shelf, wanted.metric(), wanted.table());
            default -> throw new IllegalArgumentException("mcp-tools.yaml lists a tool with no code: " + tool);
        };
    }

    private Uni<Object> ask(Visitor visitor, ObjectNode question, Duration wait) {
        // Unlike the wire's mapper, this leaves 1e99999 short, for the planner to refuse.
        return runs.ask(visitor, question.toString().getBytes(UTF_8), wait).map(Tools::result);
    }

    private static Object lineage(Shelf shelf, @Nullable String metric, @Nullable String table) {
        if (metric != null && table == null) {
            return shelf.lineage().ofMetric(metric);
        }
        if (table != null && metric == null) {
            return shelf.lineage().ofTable(table);
        }
        throw Problem.badRequest("`explain_lineage` needs exactly one of `metric` and `table`.");
    }

    private static ObjectNode asMetricQuestion(ObjectNode arguments) {
        return arguments.deepCopy().retain(OF_THE_QUESTION).set("metric_query", arguments.remove(OF_THE_QUESTION));
    }

    private static Lookup read(ObjectNode arguments) {
        try {
            return StrictJson.read(arguments, Lookup.class);
        } catch (IllegalArgumentException e) {
            throw Problem.badRequest(requireNonNull(e.getMessage()));
        }
    }

    private static Object result(RunState state) {
        return state instanceof RunState.Running running
                ? new StillRunning(running.runId(), "running", "Call get_answer with this run_id. Do not ask again.")
                : ((RunState.Ended) state).answer();
    }
}
