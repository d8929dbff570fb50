package dev.candor.planner.resolve.grammar;

import dev.candor.text.Resources;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How people ask in one language, read from its files beside {@code common.grammar}. */
public final class Language {
    public static final Language ENGLISH = new Language(Locale.ENGLISH);
    public static final List<Language> ALL = List.of(ENGLISH, new Language(Locale.forLanguageTag("pt-BR")));

    private final Map<String, Wording> rules = new HashMap<>();
    private final Set<String> words = new HashSet<>();
    private final Set<String> translatedWords = new HashSet<>();
    private final Meanings<String> translations = new Meanings<>();
    private final Meanings<String> hints = new Meanings<>();
    private final Meanings<String> nationalities = new Meanings<>();
    private final Openings openings;
    private final DecimalFormatSymbols symbols;
    private final Pattern numeral;

    private Language(Locale locale) {
        read("common.grammar", this::define);
        read(locale.getLanguage() + ".grammar", this::define);
        openings = new Openings(rules);
        read(locale.getLanguage() + ".names", (name, others) -> relate(translations, others, name));
        read(locale.getLanguage() + ".hints", (name, others) -> relate(hints, others, name));
        read(locale.getLanguage() + ".nationalities", (country, adjectives) -> {
            relate(translations, adjectives, country);
            relate(nationalities, adjectives, country);
        });
        for (String code : Locale.getISOCountries()) {
            Locale country = new Locale.Builder().setRegion(code).build();
            relate(translations, country.getDisplayCountry(locale), country.getDisplayCountry(Locale.ENGLISH));
        }
        symbols = DecimalFormatSymbols.getInstance(locale);
        numeral = Pattern.compile("(\\d{1,15}|[1-9]\\d{0,2}([%s]\\d{3})+)([%s]\\d{1,9})?"
                .formatted(symbols.getGroupingSeparator(), symbols.getDecimalSeparator()));
    }

    /** Whether any language's grammar has a use for the word, or lists it as an ordinary one. */
    public static boolean ordinary(Token token) {
        return !token.word() || ALL.stream().anyMatch(language -> language.words.contains(token.key()));
    }

    /** English, and each language of which the text has a word that English lacks: "no Rock" is not Portuguese. */
    public static List<Language> of(Text text) {
        return ALL.stream()
                .filter(language ->
                        language.equals(ENGLISH) || text.tokens().stream().anyMatch(language::ownWord))
                .toList();
    }

    /** The keys of the names that a phrase may stand for. */
    public Set<String> translations(String key) {
        return translations.get(key);
    }

    /** The keys of the columns of personal data that a phrase points at. */
    public Set<String> hints(String key) {
        return hints.get(key);
    }

    /** Whether the phrase is a country's adjective. */
    public boolean nationality(String key) {
        return !nationalities.get(key).isEmpty();
    }

    /** Whether a name from the contract ends in what the rule matches. */
    public boolean endsIn(String rule, String name) {
        Text text = Text.of(name);
        var parser = new Parser(this, text, (slot, at) -> OptionalInt.empty());
        return IntStream.range(0, text.size())
                .anyMatch(at -> parser.longest(rule, at)
                        .filter(node -> node.end() == text.size())
                        .isPresent());
    }

    /** The token as a number, if it is one as this language writes them. */
    public Optional<BigDecimal> number(Token token) {
        if (!numeral.matcher(token.key()).matches()) {
            return Optional.empty();
        }
        String ungrouped = token.key().replace(String.valueOf(symbols.getGroupingSeparator()), "");
        return Optional.of(new BigDecimal(ungrouped.replace(symbols.getDecimalSeparator(), '.')));
    }

    @Nullable
    Wording rule(String name) {
        return rules.get(name);
    }

    /** The options that could match from a token with this key. */
    List<Wording> optionsAt(Wording.Choice choice, String key) {
        return openings.optionsAt(choice, key);
    }

    private boolean ownWord(Token token) {
        return uses(token.key()) && !ENGLISH.uses(token.key());
    }

    private boolean uses(String word) {
        return words.contains(word) || translatedWords.contains(word);
    }

    private void define(String name, String wording) {
        rules.merge(
                name,
                new WordingReader(wording, words).read(),
                (shared, own) -> new Wording.Choice(List.of(shared, own)));
    }

    private void relate(Meanings<String> relation, String choices, String name) {
        String nameKey = Text.keyOf(name);
        Stream.of(choices.split("\\|"))
                .map(Text::keyOf)
                .filter(key -> !key.equals(nameKey))
                .forEach(key -> {
                    relation.add(key, nameKey);
                    translatedWords.addAll(List.of(key.split(" ")));
                });
    }

    private static void read(String file, BiConsumer<String, String> definition) {
        Resources.text(Language.class, file)
                .replaceAll("(?m)^#.*", "")
                .replaceAll("\\R +", " ")
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split(" = ", 2))
                .forEach(sides -> definition.accept(sides[0], sides[1]));
    }
}
