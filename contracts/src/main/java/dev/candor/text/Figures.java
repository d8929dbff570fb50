package dev.candor.text;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The numbers in a text, in digits or in words. A model's wording may hold only those that it was given. */
public final class Figures {
    private static final Pattern TOKEN = Pattern.compile("\\p{N}+(?:[.,]\\p{N}+)*|\\p{L}+");
    private static final Set<String> NUMBER_WORDS = Resources.lines(Figures.class, "number-words.txt").stream()
            .flatMap(line -> Stream.of(line.split(" ")))
            .collect(Collectors.toUnmodifiableSet());

    private Figures() {}

    /** Whether each number in {@code text} also stands in {@code source}. */
    public static boolean allFrom(String source, String text) {
        Set<String> used = in(text);
        return used.isEmpty() || in(source).containsAll(used);
    }

    private static Set<String> in(String text) {
        return TOKEN.matcher(Words.fold(text))
                .results()
                .map(token -> token.group())
                .filter(token -> !Character.isLetter(token.codePointAt(0)) || NUMBER_WORDS.contains(token))
                .collect(Collectors.toSet());
    }
}
