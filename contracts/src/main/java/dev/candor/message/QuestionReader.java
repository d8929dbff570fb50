package dev.candor.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.text.Suggestions;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what an asker sent: a JSON question, or plain text. */
public final class QuestionReader {
    private static final int MAX_DEPTH = 10;
    private static final int MAX_DIGITS = 100;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}&&[^\\s]]");
    /** Read as words, such a question would lose its contract, its day and its deadline. */
    private static final Pattern EMBEDDED_JSON = Pattern.compile("[{,]\\s*+\"(?:question|metric_query|sql)\"\\s*+:");

    private static final List<String> FIELDS = List.of(
            "question",
            "metric_query",
            "sql",
            "params",
            "contract",
            "correlation_id",
            "as_of",
            "deadline",
            "agent_id",
            "declaration",
            "follows");
    private static final Set<String> METRIC_QUERY_FIELDS =
            Set.of("metrics", "dimensions", "grain", "filters", "time", "compare", "order_by", "limit");
    private static final List<String> FOLLOWS_FIELDS = List.of("run_id", "question", "metric_query", "sql", "params");

    public sealed interface Reading {
        @Nullable
        String correlationId();
    }

    public record Valid(Question question, List<String> warnings) implements Reading {
        @Override
        public @Nullable String correlationId() {
            return question.correlationId();
        }
    }

    /** The correlation id is there when it could be read, so that the asker can still find the failure. */
    public record Invalid(String message, @Nullable String correlationId) implements Reading {}

    private QuestionReader() {}

    public static Reading read(byte[] value) {
        if (value.length > Question.MAX_BYTES) {
            return new Invalid("The question is " + value.length + " bytes long, and the limit is 64 KB.", null);
        }
        String text;
        try {
            text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(value))
                    .toString()
                    .replace("\uFEFF", "")
                    .strip();
        } catch (CharacterCodingException e) {
            return new Invalid("The question is binary, or text that is not UTF-8.", null);
        }
        if (text.isEmpty()) {
            return new Invalid("The question is empty.", null);
        }
        if (text.startsWith("{") || text.startsWith("[")) {
            return readJson(text);
        }
        if (CONTROL.matcher(text).find()) {
            return new Invalid("The question holds control characters: it is binary, or has colour codes in it.", null);
        }
        if (EMBEDDED_JSON.matcher(text).find()) {
            return new Invalid(
                    "The question is JSON with text before it, such as a comment or a Markdown fence. Send the JSON alone.",
                    null);
        }
        return new Valid(Question.inWords(text, null, null), List.of());
    }

    private static Reading readJson(String text) {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            String fault = JsonFaults.place(e) + ": " + JsonFaults.cause(e);
            return new Invalid("The question is not valid JSON" + fault + ".", null);
        }
        if (!(json instanceof ObjectNode fields)) {
            return new Invalid("The question must be one JSON object, not a list.", null);
        }
        try {
            checkLimits(fields);
            List<String> warnings = dropForeignFields(fields);
            Question question = StrictJson.read(fields, Question.class);
            checkShape(question);
            return new Valid(question, warnings);
        } catch (IllegalArgumentException e) {
            JsonNode correlationId = fields.path("correlation_id");
            return new Invalid(
                    requireNonNull(e.getMessage()), correlationId.isValueNode() ? correlationId.asText(null) : null);
        }
    }

    /** An asker's own fields do no harm, but one that was meant for Candor must not be passed over. */
    private static List<String> dropForeignFields(ObjectNode fields) {
        List<String> foreign = fields.properties().stream()
                .map(Map.Entry::getKey)
                .filter(name -> !FIELDS.contains(name))
                .toList();
        for (String name : foreign) {
            require(!METRIC_QUERY_FIELDS.contains(name), "`" + name + "` belongs inside `metric_query`.");
            if (!Suggestions.near(name, FIELDS).isEmpty()) {
                throw new IllegalArgumentException("Unknown field `" + name + "`." + Suggestions.hint(name, FIELDS));
            }
        }
        fields.remove(foreign);
        if (fields.path("follows") instanceof ObjectNode earlierAnswer) {
            earlierAnswer.retain(FOLLOWS_FIELDS);
        }
        return foreign.isEmpty()
                ? List.of()
                : List.of("These are not fields of a question, and were ignored: " + String.join(", ", foreign) + ".");
    }

    /** Throws {@link IllegalArgumentException} when the JSON is nested too deeply, or holds an absurd number. */
    public static void checkLimits(JsonNode json) {
        checkLimits(json, 0);
    }

    private static void checkLimits(JsonNode json, int depth) {
        require(depth <= MAX_DEPTH, "The question is nested deeper than the limit of " + MAX_DEPTH + ".");
        if (json.isNumber()) {
            BigDecimal number = json.decimalValue();
            require(
                    number.precision() <= MAX_DIGITS && Math.abs((long) number.scale()) <= MAX_DIGITS,
                    "A number in the question has more than " + MAX_DIGITS + " digits.");
        }
        json.forEach(child -> checkLimits(child, depth + 1));
    }

    private static void checkShape(Question question) {
        long forms = Stream.of(question.question(), question.metricQuery(), question.sql())
                .filter(Objects::nonNull)
                .count();
        require(forms == 1, "A question must have exactly one of `question`, `metric_query` and `sql`.");
        require(question.question() == null || !question.question().isBlank(), "`question` is empty.");
        require(question.sql() == null || !question.sql().isBlank(), "`sql` is empty.");
        require(question.sql() != null || question.params().isEmpty(), "`params` goes only with `sql`.");
        checkScalars("params", question.params());
        checkMetricQuery(question.metricQuery());
        if (question.follows() != null) {
            checkScalars("follows.params", question.follows().params());
            checkMetricQuery(question.follows().metricQuery());
        }
    }

    /** Throws {@link IllegalArgumentException} when a list in the query holds a null, or a value is not a scalar. */
    public static void checkMetricQuery(@Nullable MetricQuery query) {
        if (query == null) {
            return;
        }
        boolean complete = Stream.of(query.metrics(), query.dimensions(), query.filters(), query.orderBy())
                .flatMap(List::stream)
                .allMatch(Objects::nonNull);
        require(complete, "A list in `metric_query` holds a null.");
        query.filters().forEach(filter -> checkScalars("metric_query.filters.values", filter.values()));
    }

    /** Throws {@link IllegalArgumentException} unless each value can be bound to a placeholder. */
    public static void checkScalars(String field, List<Object> values) {
        for (Object value : values) {
            require(
                    value instanceof String || value instanceof Number || value instanceof Boolean,
                    "`" + field + "` may hold only text, numbers, true and false.");
        }
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
