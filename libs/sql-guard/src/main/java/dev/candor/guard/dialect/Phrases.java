package dev.candor.guard.dialect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Things that are named by one or more words, such as {@code IS NOT DISTINCT FROM}. */
public final class Phrases<T> {
    public record Match<T>(String text, List<String> words, T value) {}

    private final Map<String, List<Match<T>>> longestFirst = new HashMap<>();

    void add(String text, T value) {
        List<String> words = List.of(text.split(" ", -1));
        List<Match<T>> alike = longestFirst.computeIfAbsent(words.get(0), unused -> new ArrayList<>());
        int place = 0;
        while (place < alike.size() && alike.get(place).words().size() > words.size()) {
            place++;
        }
        alike.add(place, new Match<>(text, words, value));
    }

    /** The longest phrase that starts at {@code wordAt(0)}. */
    public @Nullable Match<T> match(IntFunction<String> wordAt) {
        for (Match<T> phrase : longestFirst.getOrDefault(wordAt.apply(0), List.of())) {
            int matched = 1;
            while (matched < phrase.words().size()
                    && phrase.words().get(matched).equals(wordAt.apply(matched))) {
                matched++;
            }
            if (matched == phrase.words().size()) {
                return phrase;
            }
        }
        return null;
    }
}
