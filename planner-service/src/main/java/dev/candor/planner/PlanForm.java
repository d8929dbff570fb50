package dev.candor.planner;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.contract.Grain;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.message.QuestionReader;
import dev.candor.message.Refusal;
import dev.candor.message.StrictJson;
import dev.candor.model.chat.ReplyForm;
import dev.candor.model.prompt.ReplyFields;
import dev.candor.model.prompt.Schemas;
import dev.candor.text.Words;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The JSON of a plan. */
final class PlanForm {
    private static final List<Refusal.Reason> REASONS = List.of(
            Refusal.Reason.PII,
            Refusal.Reason.UNCERTIFIED,
            Refusal.Reason.INSUFFICIENT_CONTEXT,
            Refusal.Reason.AMBIGUOUS,
            Refusal.Reason.OUT_OF_SCOPE,
            Refusal.Reason.NOT_READ_ONLY);
    private static final JsonObjectSchema FILTER = JsonObjectSchema.builder()
            .addStringProperty("dimension")
            .addStringProperty("metric")
            .addEnumProperty("op", List.of("in", "not_in", "gt", "gte", "lt", "lte", "is_null", "not_null"))
            .addProperty("values", Schemas.SCALARS)
            .required("op")
            .build();
    private static final JsonObjectSchema METRIC_QUERY = JsonObjectSchema.builder()
            .addProperty("metrics", Schemas.TEXTS)
            .addProperty("dimensions", Schemas.TEXTS)
            .addEnumProperty("grain", Stream.of(Grain.values()).map(Words::of).toList())
            .addProperty("filters", Schemas.listOf(FILTER))
            .addProperty(
                    "time",
                    JsonObjectSchema.builder()
                            .addStringProperty("from")
                            .addStringProperty("before")
                            .build())
            .addEnumProperty("compare", List.of("previous_period", "previous_year"))
            .addProperty("order_by", Schemas.TEXTS)
            .addIntegerProperty("limit")
            .required("metrics")
            .build();

    /** A server that enforces a schema keeps its order, so a query leaves no field after it for a model to ramble in. */
    private static final JsonObjectSchema SCHEMA = JsonObjectSchema.builder()
            .addEnumProperty("decision", List.of("metric", "sql", "refuse"))
            .addEnumProperty("reason", REASONS.stream().map(PlanForm::wordFor).toList())
            .addProperty("missing", Schemas.TEXTS)
            .addProperty("readings", Schemas.TEXTS)
            .addProperty("metric_query", METRIC_QUERY)
            .addProperty("tables", Schemas.TEXTS)
            .required("decision")
            .build();

    private PlanForm() {}

    static ReplyForm<PlanReply> of(String question) {
        return new ReplyForm<>("plan", SCHEMA, reply -> read(reply, question));
    }

    static String asReply(MetricQuery query) {
        return Json.text(
                Json.MAPPER.createObjectNode().put("decision", "metric").putPOJO("metric_query", query));
    }

    private static PlanReply read(JsonNode reply, String question) {
        return switch (ReplyFields.text(reply, "decision").toLowerCase(Locale.ROOT)) {
            case "metric" -> new PlanReply.Measure(metricQuery(reply));
            case "sql" -> new PlanReply.WriteSql(ReplyFields.texts(reply, "tables"));
            case "refuse" ->
                new PlanReply.Refuse(
                        reason(ReplyFields.text(reply, "reason")),
                        ReplyFields.terms(reply, "missing", question),
                        ReplyFields.terms(reply, "readings", question));
            default -> throw new IllegalArgumentException("`decision` must be metric, sql or refuse.");
        };
    }

    private static MetricQuery metricQuery(JsonNode reply) {
        if (!reply.path("metric_query").isObject()) {
            throw new IllegalArgumentException("The decision metric needs a `metric_query`.");
        }
        QuestionReader.checkLimits(reply);
        MetricQuery query = StrictJson.read(reply.path("metric_query"), MetricQuery.class);
        QuestionReader.checkMetricQuery(query);
        return query;
    }

    /** Held to the schema, a model that begins "not_listed" could only go on to "not_read_only". */
    private static String wordFor(Refusal.Reason reason) {
        return reason == Refusal.Reason.NOT_READ_ONLY ? "write_request" : Words.of(reason);
    }

    /** A refusal stands even when its reason is not one of ours. */
    private static Refusal.Reason reason(String given) {
        return REASONS.stream()
                .filter(reason ->
                        reason.name().equalsIgnoreCase(given) || wordFor(reason).equalsIgnoreCase(given))
                .findFirst()
                .orElse(Refusal.Reason.INSUFFICIENT_CONTEXT);
    }
}
