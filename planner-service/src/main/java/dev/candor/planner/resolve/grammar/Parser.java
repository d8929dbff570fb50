package dev.candor.planner.resolve.grammar;

import dev.candor.planner.resolve.grammar.Wording.Choice;
import dev.candor.planner.resolve.grammar.Wording.Literal;
import dev.candor.planner.resolve.grammar.Wording.Mark;
import dev.candor.planner.resolve.grammar.Wording.Reference;
import dev.candor.planner.resolve.grammar.Wording.Sequence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Matches one language's rules against one text. Each rule is tried at most once at each token. */
public final class Parser {
    /** Fills the names that no rule defines. */
    @FunctionalInterface
    public interface Filler {
        /** Where the slot ends if it starts at token {@code at}. */
        OptionalInt end(String slot, int at);
    }

    private record Attempt(String rule, int at) {}

    /** One way to have read as far as {@code end}. */
    private record Progress(int end, List<Node> nodes) {
        Progress then(Node node) {
            List<Node> longer = new ArrayList<>(nodes);
            longer.add(node);
            return new Progress(node.end(), longer);
        }
    }

    private final Language language;
    private final Text text;
    private final Filler filler;
    private final Map<Attempt, List<Node>> attempts = new HashMap<>();

    public Parser(Language language, Text text, Filler filler) {
        this.language = language;
        this.text = text;
        this.filler = filler;
    }

    public Optional<Node> longest(String rule, int at) {
        return matches(rule, at).stream().filter(node -> node.end() > at).max(Comparator.comparingInt(Node::end));
    }

    /** The whole text as clauses. A token that starts none becomes an {@code unclear} node. */
    public Node sentence() {
        List<Node> clauses = new ArrayList<>();
        longest("opening", 0).ifPresent(clauses::add);
        int at = clauses.isEmpty() ? 0 : clauses.get(0).end();
        while (at < text.size()) {
            Node clause = longest("clause", at)
                    .map(found -> found.children().get(0))
                    .orElse(new Node("unclear", at, at + 1, List.of()));
            clauses.add(clause);
            at = clause.end();
        }
        return new Node("sentence", 0, at, clauses);
    }

    private List<Node> matches(String rule, int at) {
        var attempt = new Attempt(rule, at);
        List<Node> known = attempts.get(attempt);
        if (known == null) {
            known = attempt(rule, at);
            attempts.put(attempt, known);
        }
        return known;
    }

    private List<Node> attempt(String rule, int at) {
        if (at >= text.size()) {
            return List.of();
        }
        List<Node> nodes = new ArrayList<>();
        Wording wording = language.rule(rule);
        if (wording == null) {
            filler.end(rule, at).ifPresent(end -> nodes.add(new Node(rule, at, end, List.of())));
        } else {
            List<Progress> ways = new ArrayList<>();
            advance(wording, new Progress(at, List.of()), ways);
            ways.forEach(way -> nodes.add(new Node(rule, at, way.end(), way.nodes())));
        }
        return nodes;
    }

    private void advance(Wording wording, Progress from, List<Progress> ways) {
        int at = from.end();
        if (wording instanceof Literal literal) {
            if (at < text.size() && text.token(at).key().equals(literal.key())) {
                keep(new Progress(at + 1, from.nodes()), ways);
            }
        } else if (wording instanceof Choice choice) {
            for (Wording option :
                    language.optionsAt(choice, at < text.size() ? text.token(at).key() : "")) {
                advance(option, from, ways);
            }
        } else if (wording instanceof Sequence sequence) {
            advanceAll(sequence.parts(), from).forEach(way -> keep(way, ways));
        } else if (wording instanceof Reference reference) {
            matches(reference.name(), at).forEach(node -> keep(from.then(node), ways));
        } else if (wording instanceof Mark mark) {
            keep(from.then(new Node(mark.name(), at, at, List.of())), ways);
        }
    }

    private List<Progress> advanceAll(List<Wording> parts, Progress from) {
        List<Progress> ways = List.of(from);
        for (int part = 0; part < parts.size() && !ways.isEmpty(); part++) {
            List<Progress> further = new ArrayList<>();
            for (Progress way : ways) {
                advance(parts.get(part), way, further);
            }
            ways = further;
        }
        return ways;
    }

    /** Of two ways to the same place the first stands, which keeps their number below that of the tokens. */
    private static void keep(Progress way, List<Progress> ways) {
        for (Progress known : ways) {
            if (known.end() == way.end()) {
                return;
            }
        }
        ways.add(way);
    }
}
