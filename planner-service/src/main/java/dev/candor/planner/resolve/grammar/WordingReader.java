package dev.candor.planner.resolve.grammar;

import dev.candor.planner.resolve.grammar.Wording.Choice;
import dev.candor.planner.resolve.grammar.Wording.Literal;
import dev.candor.planner.resolve.grammar.Wording.Mark;
import dev.candor.planner.resolve.grammar.Wording.Reference;
import dev.candor.planner.resolve.grammar.Wording.Sequence;
import dev.candor.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the notation that {@code common.grammar} explains. */
final class WordingReader {
    private static final Pattern ITEM = Pattern.compile("`[^`]+`|[\\[\\]()|]|[^\\s\\[\\]()|]+");
    private static final Set<String> ENDS_OF_SEQUENCE = Set.of("|", ")", "]");
    private static final Wording NOTHING = new Sequence(List.of());

    private final String source;
    private final Deque<String> items;
    private final Set<String> words;

    /** Adds each word that it reads to {@code words}. */
    WordingReader(String source, Set<String> words) {
        this.source = source;
        this.items = ITEM.matcher(source)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayDeque::new));
        this.words = words;
    }

    Wording read() {
        items.add(")");
        Wording wording = choice(")");
        if (!items.isEmpty()) {
            throw unbalanced();
        }
        return wording;
    }

    private Wording choice(String closer) {
        List<Wording> options = new ArrayList<>();
        String next;
        do {
            options.add(sequence());
            next = items.poll();
        } while ("|".equals(next));
        if (!closer.equals(next)) {
            throw unbalanced();
        }
        return options.size() == 1 ? options.get(0) : new Choice(options);
    }

    private Wording sequence() {
        List<Wording> parts = new ArrayList<>();
        while (!items.isEmpty() && !ENDS_OF_SEQUENCE.contains(items.peek())) {
            parts.add(part(items.remove()));
        }
        return parts.size() == 1 ? parts.get(0) : new Sequence(parts);
    }

    private Wording part(String item) {
        return switch (item.charAt(0)) {
            case '(' -> choice(")");
            case '[' -> new Choice(List.of(choice("]"), NOTHING));
            case '<' -> new Reference(item.substring(1, item.length() - 1));
            case '@' -> new Mark(item);
            case '`' -> new Literal(item.substring(1, item.length() - 1));
            default -> word(Words.fold(item));
        };
    }

    private Wording word(String key) {
        words.add(key);
        return new Literal(key);
    }

    private IllegalArgumentException unbalanced() {
        return new IllegalArgumentException("Unbalanced brackets in the grammar: " + source);
    }
}
