package dev.candor.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds known phrases in a text, whatever their case, accents, separators or plural ending. */
public final class Phrases<T> {
    /** A shorter value, such as IN or NO, is easily taken for an ordinary word. */
    public static final int SHORTEST_DISTINCTIVE = 4;

    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");
    // Chinese and Japanese put no spaces between words, so each of their characters counts as one.
    private static final Pattern WORD = Pattern.compile(
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]|[\\p{L}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]]+");
    private static final int SHORTEST_PLURAL = 4;

    private final Map<String, List<T>> byKey = new HashMap<>();
    private int longestKey;

    /** The folded words of prose or of a name: {@code InvoiceLine} and {@code invoice_line} give the same two. */
    public static List<String> words(String text) {
        return WORD.matcher(Words.fold(HUMP.matcher(text).replaceAll(" ")))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    public static String key(String phrase) {
        return singular(String.join("", words(phrase)));
    }

    public void put(String phrase, T meaning) {
        String key = key(phrase);
        byKey.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(meaning);
        longestKey = Math.max(longestKey, key.length());
    }

    /** What the phrases in the text stand for, in the text's order. */
    public Set<T> foundIn(String text) {
        Set<T> found = new LinkedHashSet<>();
        List<String> words = byKey.isEmpty() ? List.of() : words(text);
        for (int first = 0; first < words.size(); first++) {
            var joined = new StringBuilder();
            for (int last = first; last < words.size() && joined.length() <= longestKey; last++) {
                joined.append(words.get(last));
                found.addAll(byKey.getOrDefault(singular(joined.toString()), List.of()));
            }
        }
        return found;
    }

    private static String singular(String word) {
        if (word.length() < SHORTEST_PLURAL || !word.endsWith("s")) {
            return word;
        }
        if (word.endsWith("ies")) {
            return word.substring(0, word.length() - "ies".length()) + "y";
        }
        return word.substring(0, word.length() - 1);
    }
}
