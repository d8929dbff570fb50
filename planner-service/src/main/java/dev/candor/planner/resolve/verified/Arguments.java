package dev.candor.planner.resolve.verified;

import dev.candor.contract.ColumnType;
import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.grammar.Text;
import dev.candor.planner.resolve.grammar.Token;
import dev.candor.planner.resolve.names.Name;
import dev.candor.planner.resolve.names.Sentence;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a question's words as the value of a typed parameter. */
record Arguments(Sentence sentence) {
    Optional<Object> read(ColumnType type, int start, int end) {
        var words = new Node("argument", start, end, List.of());
        return switch (type) {
            case INTEGER ->
                number(words)
                        .filter(number -> number.scale() == 0 && number.precision() <= 18)
                        .map(BigDecimal::longValueExact);
            case DECIMAL -> number(words).map(Object.class::cast);
            case BOOLEAN ->
                Optional.of(sentence.text().key(start, end))
                        .filter(Set.of("true", "false")::contains)
                        .map(Boolean::valueOf);
            case DATE, TIMESTAMP, TIMESTAMPTZ -> day(words).map(LocalDate::toString);
            case TEXT, OTHER -> text(words).map(Object.class::cast);
        };
    }

    private Optional<BigDecimal> number(Node words) {
        boolean oneToken = words.end() == words.start() + 1;
        return oneToken ? sentence.language().number(sentence.text().token(words.start())) : Optional.empty();
    }

    private Optional<LocalDate> day(Node words) {
        Optional<Node> date = sentence.match("full_date", words.start())
                .filter(found -> found.end() == words.end() && found.has("year"));
        try {
            return date.map(found -> LocalDate.of(
                    part(found, "year"),
                    part(found, "month", "short_month", "month_number"),
                    part(found, "day_number", "high_day")));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    private int part(Node date, String... rules) {
        Node part = date.first(rules).orElseThrow();
        return part.mark()
                .map(Integer::parseInt)
                .orElseGet(() -> sentence.number(part).intValueExact());
    }

    /** A text slot would take any words at all, "Paris last year" too, so they must look like one value. */
    private Optional<String> text(Node words) {
        Text text = sentence.text();
        List<Token> tokens = text.tokens().subList(words.start(), words.end());
        if (tokens.stream().allMatch(Token::quoted)) {
            return Optional.of(text.typed(words));
        }
        List<String> stored = sentence.names(words, Name.Value.class).stream()
                .map(Name.Value::stored)
                .distinct()
                .toList();
        if (stored.size() == 1 && (sentence.distinctive(words) || text.capitalised(words.start()))) {
            return Optional.of(stored.get(0));
        }
        boolean properName = tokens.size() == 1
                || IntStream.range(words.start(), words.end()).allMatch(text::capitalised);
        return properName && tokens.stream().noneMatch(Language::ordinary)
                ? Optional.of(text.typed(words))
                : Optional.empty();
    }
}
