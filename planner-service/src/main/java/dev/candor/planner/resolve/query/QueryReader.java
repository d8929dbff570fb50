package dev.candor.planner.resolve.query;

import dev.candor.message.MetricQuery;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Sentence;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a sentence's clauses into metric queries. */
public final class QueryReader {
    private static final int MOST_READINGS = 16;

    private QueryReader() {}

    /** Each way to read the sentence. There is at least one. */
    public static List<Reading> readings(
            Sentence sentence, Catalog catalog, LocalDate asOf, @Nullable MetricQuery earlier) {
        List<Reading> readings = new ArrayList<>();
        var choices = new Choices();
        boolean more = true;
        while (more && readings.size() < MOST_READINGS) {
            var draft = new Draft(sentence, catalog, choices, earlier);
            read(draft, asOf);
            readings.add(draft.reading());
            more = choices.next();
        }
        return more ? List.of(Reading.doubted(sentence.root(), "It can be read in too many ways.")) : readings;
    }

    /** Whether the sentence leans on an earlier question: it opens as a follow-up, or names nothing to measure. */
    public static boolean followsUp(Sentence sentence) {
        Node root = sentence.root();
        boolean opens = !root.children().isEmpty() && root.children().get(0).is("opening");
        boolean standsAlone = root.has("measure") || (root.has("mention") && root.has("ranking", "subject"));
        return opens || !standsAlone || root.has("@besides");
    }

    private static void read(Draft draft, LocalDate asOf) {
        checkClauses(draft);
        var metrics = new MetricReader(draft);
        metrics.read();
        new GroupingReader(draft).read();
        new FilterReader(draft).read();
        new PeriodReader(draft, asOf).read();
        new ComparisonReader(draft, asOf).read();
        new ThresholdReader(draft, metrics).read();
        new RankingReader(draft, metrics).read();
        new Demands(draft, metrics).check();
        new Listings(draft).check();
        if (draft.metrics.isEmpty()) {
            String purpose = draft.root().has("ranking") ? " to rank by." : ".";
            draft.doubt(new Node("nothing", 0, 0, List.of()), "The question names no metric" + purpose);
        }
    }

    private static void checkClauses(Draft draft) {
        List<Node> clauses = draft.root().children();
        for (Node clause : clauses) {
            if (clause.is("unclear")) {
                draft.doubt(clause);
            } else if (clause.is("verb") && clause.start() == 0) {
                draft.doubt(clause, "It reads as a question to be answered with yes or no.");
            }
        }
        if (clauses.stream()
                .allMatch(clause -> List.of("opening", "request", "neutral").contains(clause.rule()))) {
            draft.doubt(draft.root());
        }
    }
}
