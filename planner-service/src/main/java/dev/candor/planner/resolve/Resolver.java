package dev.candor.planner.resolve;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.message.MetricQuery;
import dev.candor.message.Profile;
import dev.candor.message.Question;
import dev.candor.message.Refusal;
import dev.candor.metrics.Metrics;
import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Text;
import dev.candor.planner.resolve.names.DataNames;
import dev.candor.planner.resolve.names.Lexicon;
import dev.candor.planner.resolve.names.Sentence;
import dev.candor.planner.resolve.names.Vocabulary;
import dev.candor.planner.resolve.query.Catalog;
import dev.candor.planner.resolve.query.QueryReader;
import dev.candor.planner.resolve.query.Reading;
import dev.candor.planner.resolve.refuse.Leftovers;
import dev.candor.planner.resolve.refuse.Refusals;
import dev.candor.planner.resolve.verified.VerifiedQuestions;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a question in words into a verified query or a metric query, with no model, when it can account for every word.
 * It is safe to share between threads, and is kept for as long as its contract and profile are in force.
 */
public final class Resolver {
    private static final int MOST_TOKENS = 100;
    private static final int MOST_CHARACTERS = 2000;
    private static final int MOST_PIECES = 10;

    private final Metrics metrics;
    private final Vocabulary vocabulary;
    private final DataNames data;
    private final Catalog catalog;
    private final VerifiedQuestions verified;

    public Resolver(Contract contract, Metrics metrics, @Nullable Profile profile) {
        this.metrics = metrics;
        this.vocabulary = new Vocabulary(contract, profile);
        this.data = new DataNames(contract);
        this.catalog = new Catalog(contract, metrics);
        this.verified = new VerifiedQuestions(contract, data);
    }

    /**
     * Reads the words in English, and then in any other language that they have a word of.
     *
     * @param seesWholeTable whether the caller sees every row of a table, and so may be shown its profiled values
     */
    public Resolution resolve(
            Access access,
            String words,
            LocalDate asOf,
            Question.@Nullable Follows follows,
            Predicate<String> seesWholeTable) {
        Text text = Text.of(words);
        var lexicon = new Lexicon(access, metrics.offeredTo(access), vocabulary, data, seesWholeTable);
        if (text.size() > MOST_TOKENS || words.length() > MOST_CHARACTERS) {
            return new Resolution.Unplaced(List.of(), List.of(), () -> refuseUnread(text, lexicon));
        }
        List<Leftovers> failures = new ArrayList<>();
        List<MetricQuery> partial = new ArrayList<>();
        for (Language language : Language.of(text)) {
            var sentence = new Sentence(text, language, lexicon);
            Optional<VerifiedQuestions.Match> match = verified.match(sentence);
            if (match.isPresent()) {
                return new Resolution.Verified(match.get().index(), match.get().params());
            }
            List<Reading> readings = read(sentence, asOf, follows);
            if (readings.stream().allMatch(reading -> reading.doubts().isEmpty())) {
                return choose(sentence, readings);
            }
            if (asksToWrite(sentence, follows != null)) {
                return new Resolution.Refused(Refusals.notReadOnly());
            }
            readings.forEach(reading -> partial.add(reading.query()));
            failures.add(Leftovers.of(
                    sentence,
                    readings.stream()
                            .flatMap(reading -> reading.doubts().stream())
                            .toList()));
        }
        Leftovers closest = Collections.min(
                failures, Comparator.comparingInt(failure -> failure.sentence().unclearTokens()));
        return new Resolution.Unplaced(
                closest.words(), partial, () -> Refusals.unplaced(closest, verified.questions(access)));
    }

    /** A question too long to read is still searched, a piece at a time, for data that the caller may not have. */
    private static Refusal refuseUnread(Text text, Lexicon lexicon) {
        return IntStream.iterate(0, start -> start < text.size(), start -> start + MOST_TOKENS)
                .limit(MOST_PIECES)
                .mapToObj(start -> Text.of(text.typed(start, Math.min(text.size(), start + MOST_TOKENS))))
                .flatMap(piece -> Language.of(piece).stream().map(language -> new Sentence(piece, language, lexicon)))
                .flatMap(sentence -> Refusals.guarded(Leftovers.of(sentence, List.of())).stream())
                .findFirst()
                .orElseGet(() -> Refusals.tooLong(MOST_TOKENS, MOST_CHARACTERS));
    }

    private List<Reading> read(Sentence sentence, LocalDate asOf, Question.@Nullable Follows follows) {
        if (follows == null || !QueryReader.followsUp(sentence)) {
            return QueryReader.readings(sentence, catalog, asOf, null);
        }
        MetricQuery earlier = follows.metricQuery();
        if (earlier == null
                || !metrics.validate(sentence.lexicon().access(), earlier).isEmpty()) {
            return List.of(
                    Reading.doubted(sentence.root(), "It follows an answer that has no metric query to build on."));
        }
        return QueryReader.readings(sentence, catalog, asOf, earlier);
    }

    /** Of an ambiguous phrase's meanings, only those that the metrics allow count. */
    private Resolution choose(Sentence sentence, List<Reading> readings) {
        Access access = sentence.lexicon().access();
        List<Reading> valid = readings.stream()
                .filter(reading -> metrics.validate(access, reading.query()).isEmpty())
                .toList();
        if (valid.isEmpty()) {
            return new Resolution.Refused(Refusals.invalid(
                    sentence, metrics.validate(access, readings.get(0).query())));
        }
        if (valid.stream().map(Reading::query).distinct().count() > 1) {
            return new Resolution.Refused(Refusals.ambiguous(valid));
        }
        Reading only = valid.get(0);
        Stream<String> chosen =
                only.chosen().stream().map(choice -> "Only one meaning fits the metric: " + choice + ".");
        return new Resolution.Measured(
                only.query(), Stream.concat(only.assumptions().stream(), chosen).toList());
    }

    private static boolean asksToWrite(Sentence sentence, boolean followUp) {
        return sentence.match("command", 0).isPresent()
                || (!followUp && sentence.match("edit", 0).isPresent())
                || IntStream.range(0, sentence.text().size())
                        .anyMatch(at -> sentence.match("write", at).isPresent());
    }
}
