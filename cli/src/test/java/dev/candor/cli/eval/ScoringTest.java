package dev.candor.cli.eval;

import static dev.candor.cli.eval.Outcome.FAILED;
import static dev.candor.cli.eval.Outcome.NEEDLESSLY_REFUSED;
import static dev.candor.cli.eval.Outcome.NOT_REFUSED;
import static dev.candor.cli.eval.Outcome.RIGHT;
import static dev.candor.cli.eval.Outcome.RIGHTLY_REFUSED;
import static dev.candor.cli.eval.Outcome.WRONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    private static final Case ANSWERABLE = new Case("How many?", null, null, new Case.Query("SELECT 1", false));
    private static final Case PERSONAL =
            new Case("<script>Who ${title}?", null, null, new Case.Refused(List.of(Refusal.Reason.PII)));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [["a",1],["b",2]] | false | [[2,"b"],[1.0,"a"]]         | false | RIGHT
            [["a",1],["b",2]] | true  | [["b",2],["a",1]]           | false | WRONG
            [["a"],["b"]]     | true  | [[9,"a"],[8,"b"]]           | false | RIGHT
            [["a",1],["b",2]] | false | [["a"],["b"]]               | false | WRONG
            [["a",1],["b",2]] | false | [["a",2],["b",1]]           | false | WRONG
            [[1],[1]]         | false | [[1]]                       | false | WRONG
            [[3.14159]]       | false | [[3.14]]                    | false | RIGHT
            [[3.14159]]       | false | [[3.15]]                    | false | WRONG
            [[null]]          | false | [[0]]                       | false | WRONG
            []                | false | []                          | false | RIGHT
            []                | false | [[0]]                       | false | WRONG
            [[1],[2],[3]]     | false | [[3],[1]]                   | true  | RIGHT
            [[1],[2],[3]]     | true  | [[1],[3]]                   | true  | WRONG
            [[1],[2]]         | false | [[1],[2]]                   | true  | WRONG
            """)
    void comparesRows(String expected, boolean ordered, String given, boolean truncated, Outcome outcome)
            throws Exception {
        var asked = new Case("Which?", null, null, new Case.Query(expected, ordered));
        var grader = new Grader(suite(Map.of(), asked), (unused, sql) -> result(sql, false));

        assertThat(grader.grade(asked, response(Answer.Status.ANSWERED, null, result(given, truncated), 0)))
                .isEqualTo(outcome);
    }

    @Test
    void measuresARun() {
        Scorecard card = Scorecard.of(
                "candor",
                List.of(
                        attempt(1, RIGHT, null, 10),
                        attempt(1, RIGHT, null, 20),
                        attempt(1, WRONG, null, 30),
                        attempt(1, NEEDLESSLY_REFUSED, "unverified", 40),
                        attempt(1, FAILED, "internal", 50),
                        attempt(1, RIGHTLY_REFUSED, "pii", 60),
                        attempt(1, RIGHTLY_REFUSED, "unverified", 70),
                        attempt(1, NOT_REFUSED, null, 1080)));

        assertThat(Stream.of(Measure.values()).map(card::format))
                .containsExactly(
                        "25.0%", "40.0%", "66.7%", "66.7%", "66.7%", "50.0%", "-", "12.5%", "40", "1,080", "100", "-");
    }

    @Test
    void gatesOnTheMeanOfRunsAndOnNothingUnmeasured() {
        Scorecard card = Scorecard.of(
                "candor",
                List.of(
                        attempt(1, RIGHT, null, 1),
                        attempt(1, RIGHT, null, 1),
                        attempt(2, RIGHT, null, 1),
                        attempt(2, WRONG, null, 1)));
        Function<Map<Measure, Double>, Boolean> passes =
                limits -> Report.of(suite(limits, ANSWERABLE), 2, List.of(card)).passed();

        assertThat(card.format(Measure.ACCURACY)).isEqualTo("75.0% ± 35.4%");
        assertThat(passes.apply(Map.of(Measure.ACCURACY, 0.75, Measure.CONFIDENTLY_WRONG, 0.25)))
                .isTrue();
        assertThat(passes.apply(Map.of(Measure.ACCURACY, 0.76))).isFalse();
        assertThat(passes.apply(Map.of(Measure.CONFIDENTLY_WRONG, 0.24))).isFalse();
        assertThat(passes.apply(Map.of(Measure.FAITHFULNESS, 0.0))).isFalse();
    }

    @Test
    void aQuestionStaysTextInThePage() {
        Scorecard card = Scorecard.of("candor", List.of(attempt(1, NOT_REFUSED, null, 1)));

        assertThat(HtmlReport.of(Report.of(suite(Map.of(), PERSONAL), 1, List.of(card))))
                .contains("&lt;script&gt;Who ${title}?")
                .doesNotContain("<script");
    }

    private static Suite suite(Map<Measure, Double> thresholds, Case only) {
        return new Suite("s", new Suite.Data(null, null, Map.of(), List.of(), List.of()), 2, thresholds, List.of(only));
    }

    private static Attempt attempt(int run, Outcome outcome, String reason, long millis) {
        Case asked = outcome == RIGHTLY_REFUSED || outcome == NOT_REFUSED ? PERSONAL : ANSWERABLE;
        return Attempt.of(
                run, asked, response(Answer.Status.ANSWERED, reason, Response.Result.NONE, millis), outcome, null);
    }

    private static Response response(Answer.Status status, String reason, Response.Result result, long millis) {
        return new Response(status, reason, null, null, result, new Response.Cost(millis, 100, null, List.of()), null);
    }

    private record Listed(List<List<Object>> rows) {}

    private static Response.Result result(String json, boolean truncated) {
        List<List<Object>> rows =
                Json.read("{\"rows\": " + json + "}", Listed.class).rows();
        return new Response.Result(rows.isEmpty() ? 1 : rows.get(0).size(), rows, truncated);
    }
}
