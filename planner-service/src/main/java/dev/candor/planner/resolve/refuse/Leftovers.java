package dev.candor.planner.resolve.refuse;

import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Sentence;
import dev.candor.planner.resolve.query.Doubt;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The runs of words that a reading could not account for. */
public record Leftovers(Sentence sentence, List<Node> runs, List<String> reasons) {
    public static Leftovers of(Sentence sentence, List<Doubt> doubts) {
        var doubted = new BitSet();
        doubts.forEach(doubt -> doubted.set(doubt.words().start(), doubt.words().end()));
        // What else is in doubt may only follow from a word that is unknown, so unknown words are named alone.
        var unknown = new BitSet();
        sentence.clauses("unclear").forEach(clause -> unknown.set(clause.start(), clause.end()));
        List<Node> unknownRuns = trimmed(sentence, runsOf(unknown));
        if (!unknownRuns.isEmpty()) {
            return new Leftovers(sentence, unknownRuns, List.of());
        }
        List<Node> runs = trimmed(sentence, runsOf(doubted));
        List<String> reasons = doubts.stream()
                .flatMap(doubt -> Stream.ofNullable(doubt.why()))
                .distinct()
                .toList();
        return new Leftovers(sentence, runs.isEmpty() ? runsOf(doubted) : runs, reasons);
    }

    public List<String> words() {
        return runs.stream().map(sentence::typed).distinct().toList();
    }

    boolean overlap(Node phrase) {
        return runs.stream().anyMatch(run -> run.start() < phrase.end() && phrase.start() < run.end());
    }

    private static List<Node> runsOf(BitSet tokens) {
        List<Node> runs = new ArrayList<>();
        for (int start = tokens.nextSetBit(0); start >= 0; start = tokens.nextSetBit(tokens.nextClearBit(start))) {
            runs.add(new Node("run", start, tokens.nextClearBit(start), List.of()));
        }
        return runs;
    }

    private static List<Node> trimmed(Sentence sentence, List<Node> runs) {
        return runs.stream().flatMap(run -> withoutGlue(sentence, run).stream()).toList();
    }

    private static Optional<Node> withoutGlue(Sentence sentence, Node run) {
        int start = -1;
        int end = -1;
        int at = run.start();
        while (at < run.end()) {
            Optional<Node> glue = sentence.match("glue", at);
            if (glue.isEmpty()) {
                start = start < 0 ? at : start;
                end = at + 1;
            }
            at = glue.map(Node::end).orElse(at + 1);
        }
        return start < 0 ? Optional.empty() : Optional.of(new Node("run", start, end, List.of()));
    }
}
