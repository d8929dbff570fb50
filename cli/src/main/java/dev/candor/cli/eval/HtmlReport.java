package dev.candor.cli.eval;

import dev.candor.text.Resources;
import dev.candor.text.Words;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import org.jspecify.annotations.Nullable;

/** A report as one page that needs no script and no other file. */
final class HtmlReport {
    private static final Comparator<Attempt> WORST_FIRST = Comparator.comparing(
                    (Attempt attempt) -> !attempt.outcome().confidentlyWrong())
            .thenComparing(attempt -> attempt.outcome().good());

    private HtmlReport() {}

    static String of(Report report) {
        Map<String, String> parts = Map.of(
                "title", escaped(report.headline()),
                "verdict", element("p", report.passed() ? "good" : "bad", report.passed() ? "Passed" : "Did not pass"),
                "finished",
                        escaped(report.finishedAt()
                                .truncatedTo(ChronoUnit.SECONDS)
                                .toString()),
                "thresholds",
                        joined(
                                report.thresholds(),
                                gate -> element("li", gate.met() ? "good" : "bad", gate.sentence())),
                "contestants", joined(report.scorecards(), card -> element("th", "figure", card.name())),
                "scores", joined(report.table(), HtmlReport::scoreRow),
                "attempts", joined(report.scorecards(), HtmlReport::attempts));
        return new StringSubstitutor(parts)
                .setDisableSubstitutionInValues(true)
                .replace(Resources.text(HtmlReport.class, "report.html"));
    }

    private static String scoreRow(List<String> cells) {
        return "<tr><th scope=\"row\">" + escaped(cells.get(0)) + "</th>"
                + joined(cells.subList(1, cells.size()), cell -> element("td", "figure", cell)) + "</tr>";
    }

    private static String attempts(Scorecard card) {
        return "<h2>" + escaped(card.name()) + ": every question, worst first</h2>\n"
                + joined(card.attempts().stream().sorted(WORST_FIRST).toList(), HtmlReport::attempt);
    }

    private static String attempt(Attempt attempt) {
        Outcome outcome = attempt.outcome();
        String tone = outcome.confidentlyWrong() ? "bad" : "neutral";
        String reasons = attempt.expectedReasons().isEmpty() ? "" : ": " + Words.list(attempt.expectedReasons(), "or");
        return "<details><summary>" + element("span", outcome.good() ? "good" : tone, outcome.label) + " "
                + escaped(attempt.question()) + "</summary><dl>"
                + fact("Expected", attempt.expected() + reasons)
                + fact("Said", attempt.text())
                + fact("Reason", attempt.reason())
                + fact("SQL", attempt.sql())
                + fact("Faithful", attempt.faithful())
                + fact("Contract", attempt.contract())
                + fact("Latency", attempt.cost().latencyMs() + " ms")
                + fact("Run id", attempt.runId())
                + "</dl></details>";
    }

    private static String fact(String label, @Nullable Object value) {
        return value == null ? "" : "<dt>" + label + "</dt><dd>" + escaped(value.toString()) + "</dd>";
    }

    private static String element(String tag, String style, String text) {
        return "<%1$s class=\"%2$s\">%3$s</%1$s>".formatted(tag, style, escaped(text));
    }

    private static <T> String joined(List<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(Collectors.joining("\n"));
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeHtml4(text);
    }
}
