package dev.candor.planner.resolve.grammar;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What each phrase means, by its key. Filled once and then only read. */
public final class Meanings<T> {
    private final Map<String, Set<T>> meanings = new HashMap<>();

    public void add(String key, T meaning) {
        meanings.computeIfAbsent(key, unused -> new LinkedHashSet<>(2)).add(meaning);
    }

    public Set<T> get(String key) {
        return meanings.getOrDefault(key, Set.of());
    }
}
