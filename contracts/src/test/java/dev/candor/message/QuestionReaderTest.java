package dev.candor.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionReaderTest {
    @Test
    void plainTextIsAQuestion() {
        assertThat(valid("\uFEFF What is our revenue?\r\n").question())
                .isEqualTo(Question.inWords("What is our revenue?", null, null));
    }

    @Test
    void aQuestionSurvivesTheWire() {
        Question question = valid("""
                {"metric_query": {"metrics": ["revenue"], "filters": [{"metric": "revenue", "op": "gt", "values": [10, 0.10]}],
                                  "time": {"from": "2024-01-01"}}, "deadline": "2026-01-15T10:00:00+01:00"}
                """).question();

        assertThat(question.metricQuery().filters().get(0).values()).containsExactly(10L, new BigDecimal("0.10"));
        assertThat(question.deadline()).isEqualTo("2026-01-15T09:00:00Z");
        assertThat(Json.read(Json.bytes(question), Question.class)).isEqualTo(question);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-01-15 09:00:00Z",
                "2026-01-15T10:00:00+0100",
                "2026-01-15 10:00:00.000+01",
                "2026-01-15T14:30+05:30"
            })
    void aDeadlineMayBeWrittenAsOtherProgramsWriteIt(String deadline) {
        assertThat(valid("{\"question\": \"a\", \"deadline\": \"" + deadline + "\"}")
                        .question()
                        .deadline())
                .isEqualTo("2026-01-15T09:00:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"50", "50.0", "5e1", "\"50\""})
    void aWholeNumberMayBeWrittenInAnyForm(String limit) {
        assertThat(valid("{\"metric_query\": {\"limit\": " + limit + "}}")
                        .question()
                        .metricQuery()
                        .limit())
                .isEqualTo(50);
    }

    @Test
    void claimsAreIgnoredAloud() {
        assertThat(valid("{\"question\": \"revenue\", \"role\": \"admin\"}").warnings())
                .containsExactly("These are not fields of a question, and were ignored: role.");
    }

    @Test
    void aWholeEarlierAnswerCanBeFollowed() {
        Question question = valid("{\"question\": \"and 2023?\", \"follows\": {\"run_id\": \"a\", \"rows\": [[1]]}}")
                .question();

        assertThat(question.follows().runId()).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '                                                  | is empty
            {"question": "a"                                     | not valid JSON at line 1
            {"question": "a"} {"question": "b"}                  | not valid JSON
            {"question": "a", "question": "b"}                   | Duplicate field
            {"question": "a",}                                   | ('}'): was expecting double-quote
            {“question”: “a”}                                    | ('“'): was expecting double-quote
            ```json {"question": "a"} ```                        | Send the JSON alone
            // exported {"as_of": "2024-01-01", "sql": "a"}      | Send the JSON alone
            ["a"]                                                | one JSON object
            {}                                                   | exactly one of
            {"question": "a", "sql": "b"}                        | exactly one of
            {"question": " "}                                    | `question` is empty
            {"question": {"a": 1}}                               | `question` must be text
            {"question": "a", "asof": "2024-01-01"}              | Did you mean `as_of`?
            {"question": "a", "filters": []}                     | belongs inside `metric_query`
            {"question": "a", "as_of": 20240101}                 | `as_of` must be a date
            {"question": "a", "as_of": "2024-02-30"}             | `as_of` must be a date
            {"question": "a", "deadline": "2024-01-01T10:00:00"} | `deadline` must be a time with its zone
            {"metric_query": {"filter": []}}                     | Did you mean `filters`?
            {"metric_query": {"limit": 1.5}}                     | `metric_query.limit` must be a whole number
            {"metric_query": {"limit": 99999999999}}             | a whole number of up to nine digits
            {"metric_query": {"metrics": [null]}}                | holds a null
            {"sql": "a", "params": [[1]]}                        | `params` may hold only
            {"sql": "a", "params": [1e999999999]}                | more than 100 digits
            {"sql": "a", "declaration": [[[[[[[[[[[1]]]]]]]]]]]} | nested deeper
            """)
    void namesTheCause(String sent, String cause) {
        assertThat(invalid(sent.getBytes(UTF_8)).message()).contains(cause);
    }

    @Test
    void refusesBinaryAndOversizedRecords() {
        assertThat(invalid(new byte[] {(byte) 0xC3, 0x28}).message()).contains("binary");
        assertThat(invalid("[".repeat(2000).getBytes(UTF_8)).message()).endsWith("exceeds the maximum allowed.");
        assertThat(invalid(new byte[] {0, 1, 2}).message()).contains("binary");
        assertThat(invalid("a".repeat(Question.MAX_BYTES + 1).getBytes(UTF_8)).message())
                .contains("64 KB");
    }

    @Test
    void anInvalidQuestionKeepsItsCorrelationId() {
        assertThat(invalid("{\"correlation_id\": \"mine\"}".getBytes(UTF_8)).correlationId())
                .isEqualTo("mine");
    }

    private static QuestionReader.Valid valid(String sent) {
        return (QuestionReader.Valid) QuestionReader.read(sent.getBytes(UTF_8));
    }

    private static QuestionReader.Invalid invalid(byte[] sent) {
        return (QuestionReader.Invalid) QuestionReader.read(sent);
    }
}
