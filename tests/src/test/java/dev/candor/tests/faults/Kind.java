package dev.candor.tests.faults;

import dev.candor.message.Json;
import dev.candor.testing.StubModel;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The questions of the fault run: every basis, and refusals. A marker is a number that only one question holds. */
enum Kind {
    METRIC_IN_WORDS("question", "Revenue by country in 2024"),
    METRIC_OF_A_YEAR("question", "Revenue in 2023"),
    METRIC_QUERY("metric_query", Map.of("metrics", List.of("revenue"), "dimensions", List.of("genre"))),
    VERIFIED("question", "How many copies of book 2 were sold?"),
    GENERATED("question", "How many books are shorter than MARKER pages?"),
    CALLER_SQL("sql", "SELECT SUM(pages) AS pages FROM book WHERE pages < MARKER"),
    PERSONAL_DATA("sql", "SELECT email FROM reader");

    static final Pattern MARKER = Pattern.compile("\\b77\\d{7}\\b");

    private static final int FIRST_MARKER = 770_000_000;

    private final String field;
    private final String valueAsJson;

    Kind(String field, Object value) {
        this.field = field;
        this.valueAsJson = Json.text(value);
    }

    /** The question as JSON. Its number is its correlation id. */
    String json(String contract, int number) {
        String value = valueAsJson.replace("MARKER", String.valueOf(FIRST_MARKER + number));
        return """
                {"%s": %s, "contract": "%s", "correlation_id": "%d"}""".formatted(field, value, contract, number);
    }

    /** What a sound model says about {@link #GENERATED}. Its two drafts differ, and agree. */
    static StubModel.Reply soundReply(StubModel.Call call) {
        Matcher marker = MARKER.matcher(call.prompt());
        if (call.wantsPlan() || !marker.find()) {
            return StubModel.plansSql("book");
        }
        String counted = call.model().equals("first") ? "*" : "id";
        return StubModel.drafts("SELECT COUNT(" + counted + ") AS books FROM book WHERE pages < " + marker.group());
    }
}
