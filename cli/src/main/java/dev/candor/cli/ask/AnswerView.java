package dev.candor.cli.ask;

import dev.candor.cli.terminal.Grid;
import dev.candor.cli.terminal.Grid.Heading;
import dev.candor.cli.terminal.Screen;
import dev.candor.cli.terminal.Screen.Style;
import dev.candor.message.Answer;
import dev.candor.message.Csv;
import dev.candor.message.Json;
import dev.candor.message.Refusal;
import dev.candor.message.ResultColumn;
import dev.candor.message.Violation;
import dev.candor.text.Amounts;
import dev.candor.text.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An answer as a person reads it. */
public final class AnswerView {
    private static final int LABEL_WIDTH = 10;

    private final Screen screen;

    public AnswerView(Screen screen) {
        this.screen = screen;
    }

    public void print(Answer answer) {
        if (answer.refusal() != null) {
            printRefusal(answer.refusal());
        } else if (answer.failure() != null) {
            screen.prose(
                    Style.RED,
                    "Failed (" + Words.of(answer.failure().reason()) + "): ",
                    answer.failure().message());
            screen.blank();
        } else {
            printResult(answer);
        }
        field("Run", answer.runId());
    }

    /** What a reader of the rows alone must still be told. */
    void printCaveats(Answer answer) {
        if (answer.truncated()) {
            warn("Only the first " + answer.rows().size() + " rows are shown.");
        }
        answer.warnings().forEach(this::warn);
        answer.assumptions().forEach(assumption -> field("Assumed", assumption));
    }

    private void printResult(Answer answer) {
        if (answer.answer() != null) {
            screen.prose(Style.BOLD, answer.answer());
            screen.blank();
        }
        if (!answer.rows().isEmpty()) {
            gridOf(answer).print(screen);
            screen.blank();
        }
        printCaveats(answer);
        field("Sources", String.join(", ", answer.citations()));
        if (answer.basis() != null) {
            field(
                    "Basis",
                    "%s, under %s %s".formatted(Words.of(answer.basis()), answer.contract(), answer.contractVersion()));
        }
        verbatim("SQL", answer.sql());
        verbatim("Values", answer.params().isEmpty() ? null : Json.text(answer.params()));
    }

    private void printRefusal(Refusal refusal) {
        screen.prose(Style.YELLOW, "Refused (" + Words.of(refusal.reason()) + "): ", refusal.message());
        screen.blank();
        for (int number = 1; number <= refusal.readings().size(); number++) {
            field("Reading " + number, refusal.readings().get(number - 1).label());
        }
        refusal.violations().stream()
                .map(Violation::message)
                .filter(message -> !refusal.message().contains(message))
                .forEach(message -> field("Problem", message));
        field("Missing", String.join(", ", refusal.missing()));
        field("Try", String.join("\n", refusal.didYouMean()));
        field("Owner", refusal.owner());
    }

    private static Grid gridOf(Answer answer) {
        List<ResultColumn> columns = answer.columns();
        List<Heading> headings = columns.stream()
                .map(column -> new Heading(column.name(), column.type().numeric()))
                .toList();
        List<List<String>> rows = answer.rows().stream()
                .map(row -> IntStream.range(0, columns.size())
                        .mapToObj(column ->
                                cell(row.get(column), columns.get(column).unit()))
                        .toList())
                .toList();
        return new Grid(headings, rows);
    }

    /** A number with no unit may be a year or an id, so it gets no separators and no rounding. */
    private static String cell(@Nullable Object value, @Nullable String unit) {
        if (value == null) {
            return "(null)";
        }
        return value instanceof Number number && unit != null ? Amounts.format(number, unit) : Csv.textOf(value);
    }

    private void warn(String text) {
        screen.prose(Style.YELLOW, padded("Warning"), text);
    }

    private void field(String label, @Nullable String text) {
        if (text != null && !text.isEmpty()) {
            screen.prose(Style.FAINT, padded(label), text);
        }
    }

    private void verbatim(String label, @Nullable String text) {
        if (text != null && !text.isEmpty()) {
            screen.lines(padded(label), text);
        }
    }

    private static String padded(String label) {
        return label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length()));
    }
}
