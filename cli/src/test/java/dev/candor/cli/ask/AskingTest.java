package dev.candor.cli.ask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.terminal.Screen;
import dev.candor.message.Answer;
import dev.candor.message.Csv;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.message.Question;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class AskingTest {
    private static final Answer ANSWERED = Json.read("""
            {"run_id": "r1", "status": "answered", "contract": "shop", "contract_version": "1+ab", "basis": "metric",
             "question": "Revenue by buyer", "metric_query": {"metrics": ["revenue"]}, "answer": "Ada leads.",
             "columns": [{"name": "buyer", "type": "text"}, {"name": "year", "type": "integer"},
                         {"name": "revenue", "type": "decimal", "unit": "USD"}],
             "rows": [["Ada, \\"Ltd\\"", 2024, 1200.505], ["=1+1", null, -3]], "truncated": true,
             "sql": "SELECT 1\\nFROM sale", "params": ["2024-01-01"], "citations": ["sale.amount", "sale.buyer"],
             "assumptions": ["Years are calendar years."]}""", Answer.class);

    private static final Answer AMBIGUOUS = Json.read("""
            {"run_id": "r2", "status": "refused", "refusal": {"reason": "ambiguous", "message": "Which country?",
             "owner": "sales", "readings": [{"label": "billing country", "metric_query": {"metrics": ["billed"]}},
                                            {"label": "shipping country"}]}}""", Answer.class);

    private final StringWriter out = new StringWriter();
    private final AnswerView view = new AnswerView(new Screen(new PrintWriter(out), 80, false));
    private final Conversation conversation = new Conversation("shop", null, false);

    @Test
    void anAnswerShowsItsRowsAndWhereTheyCameFrom() {
        view.print(ANSWERED);

        assertThat(out).hasToString("""
                Ada leads.

                buyer         year    revenue
                ──────────  ──────  ─────────
                Ada, "Ltd"    2024  $1,200.51
                =1+1        (null)     -$3.00

                Warning   Only the first 2 rows are shown.
                Assumed   Years are calendar years.
                Sources   sale.amount, sale.buyer
                Basis     metric, under shop 1+ab
                SQL       SELECT 1
                          FROM sale
                Values    ["2024-01-01"]
                Run       r1
                """);
    }

    @Test
    void aRefusalShowsTheWaysOn() {
        view.print(AMBIGUOUS);

        assertThat(out).hasToString("""
                Refused (ambiguous): Which country?

                Reading 1 billing country
                Reading 2 shipping country
                Owner     sales
                Run       r2
                """);
    }

    @Test
    void sentencesBreakBetweenWordsOnANarrowScreen() {
        var screen = new Screen(new PrintWriter(out), 32, false);

        screen.prose(Screen.Style.BOLD, "Revenue in all of 2024 was $1,200.51.");
        new AnswerView(screen).printCaveats(ANSWERED);
        new AnswerView(screen).print(AMBIGUOUS);

        assertThat(out.toString()).startsWith("""
                Revenue in all of 2024 was
                $1,200.51.
                Warning   Only the first 2 rows
                          are shown.
                Assumed   Years are calendar
                          years.
                Refused (ambiguous):
                Which country?
                """);
    }

    @Test
    void csvIsExactAndHoldsNoFormula() {
        Csv.lines(ANSWERED).forEach(new PrintWriter(out)::println);

        assertThat(out).hasToString("buyer,year,revenue\n\"Ada, \"\"Ltd\"\"\",2024,1200.505\n'=1+1,,-3\n");
    }

    @Test
    void aQuestionFollowsTheLastAnswerUntilItIsForgotten() {
        conversation.heard(ANSWERED);
        conversation.heard(AMBIGUOUS);

        assertThat(conversation.next("And in 2023?").follows())
                .isEqualTo(new Question.Follows("r1", "Revenue by buyer", MetricQuery.of("revenue"), null, List.of()));
        conversation.forget();
        assertThat(conversation.next("And in 2023?")).isEqualTo(Question.inWords("And in 2023?", "shop", null));
    }

    @Test
    void aNumberPicksAReading() {
        conversation.heard(AMBIGUOUS);

        assertThat(conversation.next("1").metricQuery()).isEqualTo(MetricQuery.of("billed"));
        assertThat(conversation.next("2").question()).isEqualTo("shipping country");
        assertThat(conversation.next("2024").question()).isEqualTo("2024");
    }
}
