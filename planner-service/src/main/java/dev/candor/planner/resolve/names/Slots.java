package dev.candor.planner.resolve.names;

import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Parser;
import dev.candor.planner.resolve.grammar.Text;
import dev.candor.planner.resolve.grammar.Token;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Fills the grammar's slots: with the contract's names, and with numbers. */
final class Slots implements Parser.Filler {
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final Pattern SMALL_WHOLE_NUMBER = Pattern.compile("\\d{1,4}");

    private final Text text;
    private final Language language;
    private final Lexicon lexicon;
    private final PhraseFinder phrases;

    Slots(Text text, Language language, Lexicon lexicon, PhraseFinder phrases) {
        this.text = text;
        this.language = language;
        this.lexicon = lexicon;
        this.phrases = phrases;
    }

    @Override
    public OptionalInt end(String slot, int at) {
        return switch (slot) {
            case "metric" -> metric(at);
            case "metric_ahead" -> noToken(at, metric(at).isPresent());
            case "hyphen" -> noToken(at, text.gapBefore(at).matches("[-‐‑]"));
            case "singular_metric" -> name(at, Name.SingularMetric.class);
            case "metric_tail" -> name(at, Name.MetricTail.class);
            case "dimension" -> name(at, Name.SingularDimension.class);
            case "dimensions" -> name(at, Name.PluralDimension.class);
            case "table" -> phrases.longest(at, lexicon::tables);
            case "data" -> phrases.longestWhere(at, lexicon::namesData);
            case "any_value" -> name(at, Name.Value.class);
            case "plain_value" -> valueWhere(at, end -> distinctive(text, language, at, end));
            case "capitalised_value" -> valueWhere(at, end -> text.capitalised(at));
            case "typed_value" -> typedValue(at);
            case "year" -> oneToken(at, year(at));
            case "short_year" -> oneToken(at, shortYear(at));
            case "amount" -> oneToken(at, amount(at));
            case "count" -> oneToken(at, within(at, 1, 9999) && !year(at));
            case "month_number" -> oneToken(at, within(at, 1, 12));
            case "day_number" -> oneToken(at, within(at, 1, 31) && !shortYear(at));
            case "high_day" -> oneToken(at, within(at, 13, 31));
            default -> throw new IllegalArgumentException("The grammar has no rule or slot named " + slot);
        };
    }

    /** "Jazz" can only be a value. "Lost" and "World" are also ordinary words. */
    static boolean distinctive(Text text, Language language, int start, int end) {
        boolean setPhrase =
                end > start + 1 && !language.translations(text.key(start, end)).isEmpty();
        return setPhrase
                || text.token(start).quoted()
                || text.acronym(start)
                || text.tokens().subList(start, end).stream().anyMatch(token -> !Language.ordinary(token));
    }

    private OptionalInt metric(int at) {
        return phrases.longestWhere(at, key -> names(key, Name.WholeMetric.class) || names(key, Name.MetricHead.class));
    }

    private OptionalInt name(int at, Class<? extends Name> kind) {
        return phrases.longestWhere(at, key -> names(key, kind));
    }

    private boolean names(String key, Class<? extends Name> kind) {
        return !lexicon.names(key, kind).isEmpty();
    }

    private OptionalInt valueWhere(int at, IntPredicate acceptsEnd) {
        return name(at, Name.Value.class).stream().filter(acceptsEnd).findFirst();
    }

    /** What follows a dimension's name and may be a value of it that no list here holds. */
    private OptionalInt typedValue(int at) {
        boolean quoted = text.token(at).quoted();
        int end = at;
        while (end < text.size() && (quoted ? text.token(end).quoted() : mayBeInValue(end))) {
            end++;
        }
        return end > at ? OptionalInt.of(end) : OptionalInt.empty();
    }

    private boolean mayBeInValue(int at) {
        Token token = text.token(at);
        if (token.numeric()) {
            return !year(at);
        }
        boolean joining = token.key().equals("/");
        return (joining || !Language.ordinary(token) || text.capitalised(at))
                && name(at, Name.OfMetric.class).isEmpty();
    }

    /** "Over 2024" is a year, so a number that looks like one is an amount only when it is round. */
    private boolean amount(int at) {
        return language.number(text.token(at)).isPresent()
                && (!year(at) || text.token(at).key().equals("2000"));
    }

    private boolean year(int at) {
        return YEAR.matcher(text.token(at).key()).matches();
    }

    /** The 24 of "March '24". */
    private boolean shortYear(int at) {
        return text.token(at).key().matches("[0-4]\\d") && text.gapBefore(at).matches("\\s*['’‘]");
    }

    private boolean within(int at, int least, int greatest) {
        String key = text.token(at).key();
        return SMALL_WHOLE_NUMBER.matcher(key).matches()
                && Integer.parseInt(key) >= least
                && Integer.parseInt(key) <= greatest;
    }

    private static OptionalInt noToken(int at, boolean fits) {
        return fits ? OptionalInt.of(at) : OptionalInt.empty();
    }

    private static OptionalInt oneToken(int at, boolean fits) {
        return fits ? OptionalInt.of(at + 1) : OptionalInt.empty();
    }
}
