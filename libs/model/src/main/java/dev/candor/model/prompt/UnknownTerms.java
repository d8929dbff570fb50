package dev.candor.model.prompt;

import dev.candor.text.Resources;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds acronyms that a question uses and its briefing does not. A model that answers about "NPS" from a contract that
 * never mentions it has measured something else.
 */
final class UnknownTerms {
    private static final Pattern ACRONYM = Pattern.compile("(?<![\\p{L}\\p{N}])[A-Z]{3,5}(?![\\p{L}\\p{N}])");
    private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})");
    private static final Pattern LOWER_CASE = Pattern.compile("\\p{Ll}");
    private static final Set<String> EVERYDAY = Resources.lines(UnknownTerms.class, "everyday-capitals.txt").stream()
            .flatMap(line -> Stream.of(line.split(" ")))
            .collect(Collectors.toUnmodifiableSet());

    private UnknownTerms() {}

    static List<String> in(String question, String known) {
        List<String> acronyms = ACRONYM.matcher(question)
                .results()
                .map(match -> match.group())
                .filter(acronym -> !EVERYDAY.contains(acronym))
                .distinct()
                .toList();
        boolean allCapitals = !LOWER_CASE.matcher(question).find() && acronyms.size() > 1;
        if (acronyms.isEmpty() || allCapitals) {
            return List.of();
        }
        Set<String> words = WORD.matcher(known)
                .results()
                .map(word -> word.group().toUpperCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return acronyms.stream().filter(acronym -> !words.contains(acronym)).toList();
    }
}
