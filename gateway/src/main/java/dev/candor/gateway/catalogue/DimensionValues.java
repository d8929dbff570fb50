package dev.candor.gateway.catalogue;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor;
import dev.candor.gateway.runs.RunState;
import dev.candor.gateway.runs.Runs;
import dev.candor.gateway.runs.Wait;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.stage.contracts.Profiles;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dimension's values: from the profile where that has them and is the caller's to see, else by a run of their own. */
@Singleton
public final class DimensionValues {
    private static final int MOST = 100;

    /**
     * The first values, in the source's order.
     *
     * @param complete false when there may be more, which a narrower search would find
     * @param runId the run that read them, if one did
     */
    public record Values(
            String dimension,
            List<String> values,
            boolean complete,
            @Nullable String runId) {}

    private record Search(Shelf shelf, Dimension dimension, String contains) {}

    private final Catalogue catalogue;
    private final Profiles profiles;
    private final Runs runs;

    DimensionValues(Catalogue catalogue, Profiles profiles, Runs runs) {
        this.catalogue = catalogue;
        this.profiles = profiles;
        this.runs = runs;
    }

    public Uni<Page<Values>> of(
            Visitor visitor, @Nullable String contract, String dimension, @Nullable String contains) {
        return Uni.createFrom()
                .deferred(() -> {
                    Shelf shelf = catalogue.shelf(visitor, contract);
                    var search = new Search(shelf, shelf.dimension(dimension), requireNonNullElse(contains, ""));
                    return profiled(search)
                            .map(Uni.createFrom()::item)
                            .orElseGet(() -> ask(visitor, search))
                            .map(shelf::page);
                })
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
    }

    /** A profile that was cut short holds the first values, which will do if they fill the list. */
    private Optional<Values> profiled(Search search) {
        Access access = search.shelf().access();
        ColumnRef column = search.dimension().column();
        if (!access.mayRead(column) || !search.shelf().rulebook().seesWholeTable(access.role(), column.table())) {
            return Optional.empty();
        }
        return profiles.of(access.contract())
                .filter(profile ->
                        profile.contractVersion().equals(access.contract().version()))
                .flatMap(profile -> profile.valuesOf(column))
                .flatMap(known -> Optional.of(matching(search, known.values().stream(), known.complete(), null))
                        .filter(found -> known.complete() || found.values().size() == MOST));
    }

    private Uni<Values> ask(Visitor visitor, Search search) {
        Access access = search.shelf().access();
        boolean bySql = access.role().freeSql();
        ObjectNode question = bySql ? selection(search) : breakdown(search);
        question.put("contract", access.contract().name());
        return runs.ask(visitor, Json.bytes(question), Wait.USUAL).map(state -> {
            Answer answer = answered(state);
            Stream<String> values = answer.rows().stream()
                    .map(row -> row.get(0))
                    .filter(Objects::nonNull)
                    .map(value -> value instanceof String text ? text : Json.text(value));
            // A breakdown has only the values for which its metric has rows.
            boolean whole = bySql && !answer.truncated() && answer.rows().size() <= MOST;
            return matching(search, values, whole, answer.runId());
        });
    }

    private static ObjectNode selection(Search search) {
        ColumnRef ref = search.dimension().column();
        Table table = search.shelf().table(ref.table());
        String from = SqlNames.qualified(table.schema(), table.relation());
        String column = SqlNames.quoted(ref.column());
        ObjectNode question = Json.MAPPER.createObjectNode();
        String condition = column + " IS NOT NULL";
        if (!search.contains().isEmpty()) {
            condition = "LOWER(CAST(" + column + " AS TEXT)) LIKE LOWER($1) ESCAPE '!'";
            question.putArray("params").add("%" + search.contains().replaceAll("[!%_]", "!$0") + "%");
        }
        return question.put(
                "sql",
                "SELECT DISTINCT %s FROM %s WHERE %s ORDER BY 1 LIMIT %s".formatted(column, from, condition, MOST + 1));
    }

    private static ObjectNode breakdown(Search search) {
        String dimension = search.dimension().name();
        Metric metric = search.shelf().visibleMetrics().stream()
                .filter(candidate -> candidate.dimensions().contains(dimension))
                .min(Comparator.comparing(candidate -> candidate.level() != null))
                .orElseThrow(() -> Problem.forbidden("Your role runs no SQL, and no metric has this dimension."));
        var query = new MetricQuery(
                List.of(metric.name()), List.of(dimension), null, List.of(), null, null, List.of(dimension), null);
        return Json.MAPPER.createObjectNode().putPOJO("metric_query", query);
    }

    private static Answer answered(RunState state) {
        if (!(state instanceof RunState.Ended ended)) {
            throw Problem.unavailable("The values were not read in time. Try again shortly.");
        }
        Answer answer = ended.answer();
        if (answer.refusal() != null) {
            throw Problem.forbidden(answer.refusal().message());
        }
        if (answer.failure() != null) {
            throw Problem.unavailable(answer.failure().message());
        }
        return answer;
    }

    private static Values matching(Search search, Stream<String> values, boolean whole, @Nullable String runId) {
        List<String> found = values.filter(value -> Shelf.holds(search.contains(), Stream.of(value)))
                .limit(MOST + 1)
                .toList();
        List<String> shown = found.stream().limit(MOST).toList();
        return new Values(search.dimension().name(), shown, whole && found.size() <= MOST, runId);
    }
}
