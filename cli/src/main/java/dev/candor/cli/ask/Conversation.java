package dev.candor.cli.ask;

import dev.candor.message.Answer;
import dev.candor.message.MetricQuery;
import dev.candor.message.Question;
import dev.candor.message.Question.Follows;
import dev.candor.message.Refusal.Reading;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what someone types into questions, each of which may follow on from the last answer. */
final class Conversation {
    /** The line that ends the following-on. */
    static final String AFRESH = "/new";

    private final @Nullable String contract;
    private final @Nullable LocalDate asOf;
    private final boolean sql;

    private @Nullable Follows follows;
    private List<Reading> offered = List.of();

    Conversation(@Nullable String contract, @Nullable LocalDate asOf, boolean sql) {
        this.contract = contract;
        this.asOf = asOf;
        this.sql = sql;
    }

    /** After an ambiguous question, a number picks one of its readings. */
    Question next(String text) {
        if (sql) {
            return question(null, null, text, null);
        }
        for (int number = 1; number <= offered.size(); number++) {
            if (text.strip().equals(Integer.toString(number))) {
                Reading reading = offered.get(number - 1);
                return question(
                        reading.metricQuery() == null ? reading.label() : null, reading.metricQuery(), null, null);
            }
        }
        return question(text, null, null, follows);
    }

    void heard(Answer answer) {
        offered = answer.refusal() == null ? List.of() : answer.refusal().readings();
        if (answer.status() == Answer.Status.ANSWERED) {
            follows = answer.metricQuery() == null
                    ? new Follows(answer.runId(), answer.question(), null, answer.sql(), answer.params())
                    : new Follows(answer.runId(), answer.question(), answer.metricQuery(), null, List.of());
        }
    }

    void forget() {
        follows = null;
        offered = List.of();
    }

    private Question question(
            @Nullable String words, @Nullable MetricQuery query, @Nullable String ownSql, @Nullable Follows earlier) {
        return new Question(words, query, ownSql, List.of(), contract, null, asOf, null, null, null, earlier);
    }
}
