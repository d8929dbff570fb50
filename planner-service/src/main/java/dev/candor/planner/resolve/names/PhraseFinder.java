package dev.candor.planner.resolve.names;

import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.grammar.Text;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Looks up runs of a text's tokens, as they are and else through the language's translations. */
public final class PhraseFinder {
    /** A name or a value with more tokens than this is never found. */
    private static final int LONGEST_PHRASE = 24;

    private final Text text;
    private final Language language;
    private final Map<Integer, List<String>> keysByStart = new HashMap<>();

    public PhraseFinder(Text text, Language language) {
        this.text = text;
        this.language = language;
    }

    /** The end of the longest phrase from {@code at} that has a meaning. */
    public OptionalInt longest(int at, Function<String, ? extends Collection<?>> meanings) {
        return longestWhere(at, key -> !meanings.apply(key).isEmpty());
    }

    public OptionalInt longestWhere(int at, Predicate<String> wanted) {
        List<String> keys = keysByStart.computeIfAbsent(at, this::keysFrom);
        for (int tokens = keys.size(); tokens > 0; tokens--) {
            String key = keys.get(tokens - 1);
            if (wanted.test(key) || language.translations(key).stream().anyMatch(wanted)) {
                return OptionalInt.of(at + tokens);
            }
        }
        return OptionalInt.empty();
    }

    public <T> List<T> meanings(Node node, Function<String, ? extends Collection<? extends T>> meanings) {
        String key = text.key(node.start(), node.end());
        Collection<? extends T> own = meanings.apply(key);
        if (!own.isEmpty()) {
            return List.copyOf(own);
        }
        return language.translations(key).stream()
                .<T>flatMap(name -> meanings.apply(name).stream())
                .distinct()
                .toList();
    }

    private List<String> keysFrom(int start) {
        return IntStream.rangeClosed(start + 1, Math.min(text.size(), start + LONGEST_PHRASE))
                .mapToObj(end -> text.key(start, end))
                .toList();
    }
}
