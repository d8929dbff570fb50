package dev.candor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Answer;
import dev.candor.message.Basis;
import dev.candor.message.Failure;
import dev.candor.message.Refusal;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.testing.StubModel;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The bases that need no model, through the whole pipeline. */
@ExtendWith(Bookshop.Resolver.class)
class GovernedAnswersTest {
    static final List<String> ENGINES = List.of("sqlite", "postgresql", "duckdb");

    private final Pipeline pipeline;
    private final StubModel model;

    GovernedAnswersTest(Bookshop shop) {
        pipeline = shop.pipeline();
        model = shop.model();
        model.follow(call -> new StubModel.Status(400, Map.of(), "{}"));
    }

    @AfterEach
    void noModelWasAsked() {
        assertThat(model.calls()).isEmpty();
    }

    @ParameterizedTest
    @FieldSource("ENGINES")
    void answersAMetricInPlainWords(String contract) {
        Answer answer = pipeline.ask(Map.of("contract", contract, "question", "Revenue in Brazil in 2024"));

        assertThat(answer.basis()).isEqualTo(Basis.METRIC);
        assertThat(answer.answer()).contains("$30.30");
        assertThat(answer.citations()).contains("sale.amount", "sale.sold_on", "reader.country");
        assertThat(answer.contractVersion()).startsWith("1+");
    }

    @ParameterizedTest
    @FieldSource("ENGINES")
    void listsADimensionsNumbersInTheirOrder(String contract) {
        String values = "/v1/contracts/" + contract + "/dimensions/pages/values";

        assertThat(pipeline.http().get(values).<List<String>>path("values")).containsExactly("80", "120", "400");
        assertThat(pipeline.http().get(values + "?contains=0").<List<String>>path("values"))
                .containsExactly("80", "120", "400");
        assertThat(pipeline.http().get(values + "?contains=2").<List<String>>path("values"))
                .containsExactly("120");
    }

    @ParameterizedTest
    @FieldSource("ENGINES")
    void answersAVerifiedQueryWithItsParameter(String contract) {
        Answer answer = pipeline.ask(Map.of("contract", contract, "question", "how many copies of book 2 were sold"));

        assertThat(answer.basis()).isEqualTo(Basis.VERIFIED_QUERY);
        assertThat(answer.rows()).containsExactly(List.of(2L));
    }

    @ParameterizedTest
    @FieldSource("ENGINES")
    void aStarLeavesOutWhatIsSensitiveAndSaysSo(String contract) {
        Answer answer = pipeline.ask(Map.of(
                "contract", contract, "sql", "SELECT * FROM reader WHERE country = $1", "params", List.of("Norway")));

        assertThat(answer.rows()).containsExactly(List.of(2L, "Norway"));
        assertThat(answer.warnings()).singleElement().asString().contains("reader.email");
    }

    @ParameterizedTest
    @FieldSource("ENGINES")
    void aValueThatNoRowHasIsRefusedAndNotCountedAsZero(String contract) {
        Answer answer = pipeline.ask(
                Map.of("contract", contract, "sql", "SELECT COUNT(*) FROM reader WHERE country = 'brazil'"));

        assertThat(answer.refusal().violations())
                .extracting(Violation::code)
                .containsExactly(ViolationCode.UNKNOWN_VALUE);
        assertThat(answer.refusal().didYouMean()).containsExactly("Brazil");
    }

    @ParameterizedTest
    @FieldSource("ENGINES")
    void aDimensionThatIsNotTextHasItsValuesConfirmedToo(String contract) {
        String edition = "aaaaaaaa-0000-4000-8000-00000000000";

        assertThat(revenueWhere(contract, "pages", 80).answer()).endsWith("$20.20.");
        assertThat(revenueWhere(contract, "pages", 81).refusal().violations())
                .extracting(Violation::code)
                .containsExactly(ViolationCode.UNKNOWN_VALUE);
        assertThat(revenueWhere(contract, "edition", edition + "a").answer()).endsWith("$20.20.");
        assertThat(revenueWhere(contract, "edition", edition + "z").refusal().didYouMean())
                .containsExactly(edition + "a");
    }

    private Answer revenueWhere(String contract, String dimension, Object value) {
        var filter = Map.of("dimension", dimension, "op", "in", "values", List.of(value));
        var query = Map.of("metrics", List.of("revenue"), "filters", List.of(filter));
        return pipeline.ask(Map.of("contract", contract, "metric_query", query));
    }

    @ParameterizedTest
    @FieldSource("ENGINES")
    void aLongResultIsCutAndMarked(String contract) {
        Answer answer =
                pipeline.ask(Map.of("contract", contract, "sql", "SELECT s.id, b.id FROM sale s CROSS JOIN book b"));

        assertThat(answer.rows()).hasSize(10);
        assertThat(answer.truncated()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WITH r AS (SELECT email AS e FROM reader) SELECT e FROM r                            | PII
            SELECT title FROM stg_wishlist                                                       | UNCERTIFIED
            SELECT password_hash FROM reader                                                     | INSUFFICIENT_CONTEXT
            DELETE FROM sale                                                                     | NOT_READ_ONLY
            SELECT SUM(b.pages) FROM book b JOIN sale s ON s.book_id = b.id                      | UNVERIFIED
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) FROM n | TOO_EXPENSIVE
            """)
    void refusesWithATypedReason(String sql, Refusal.Reason reason) {
        assertThat(pipeline.ask(Map.of("contract", "sqlite", "sql", sql))
                        .refusal()
                        .reason())
                .isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "metrics": ["revenue); DROP TABLE sale"]                                                         | UNKNOWN_METRIC
            "metrics": ["revenue"], "dimensions": ["email"]                                                  | UNKNOWN_DIMENSION
            "metrics": ["revenue"], "filters": [{"dimension": "genre", "op": "like", "values": ["P%"]}]      | UNKNOWN_OPERATOR
            "metrics": ["revenue"], "filters": [{"dimension": "genre", "op": "in", "values": ["x' OR 1=1"]}] | UNKNOWN_VALUE
            """)
    void aMistakenMetricQueryNeverRuns(String query, ViolationCode code) {
        Answer answer = pipeline.ask("{\"contract\": \"sqlite\", \"metric_query\": {" + query + "}}");

        assertThat(answer.refusal().violations()).extracting(Violation::code).containsExactly(code);
        assertThat(pipeline.trail(answer.runId()))
                .noneMatch(entry -> entry.path("type").asText().equals("dispatch")
                        && entry.path("purpose").asText().equals("answer"))
                .noneMatch(entry -> entry.path("sql").asText().contains("1=1"));
    }

    @Test
    void aPassedDeadlineFailsTheRun() {
        Answer answer =
                pipeline.ask(Map.of("contract", "sqlite", "question", "revenue", "deadline", "2020-01-01T00:00:00Z"));

        assertThat(answer.failure().reason()).isEqualTo(Failure.Reason.DEADLINE);
    }

    @Test
    void theTrailHoldsEachStepAndNoResult() {
        Answer answer = pipeline.ask(Map.of("contract", "sqlite", "question", "revenue"));

        List<JsonNode> trail = pipeline.trail(answer.runId());
        assertThat(trail)
                .extracting(entry -> entry.path("type").asText())
                .containsExactly("run_opened", "plan", "draft", "verdict", "dispatch", "return", "outcome");
        assertThat(answer.answer()).contains("1,070.70");
        assertThat(trail.toString()).doesNotContain("1,070.7", "1070.7");
    }
}
