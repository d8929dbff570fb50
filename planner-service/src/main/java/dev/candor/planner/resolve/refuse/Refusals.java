package dev.candor.planner.resolve.refuse;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.message.Refusal;
import dev.candor.message.Refusal.Reason;
import dev.candor.message.Violation;
import dev.candor.planner.resolve.names.Lexicon;
import dev.candor.planner.resolve.names.Sentence;
import dev.candor.planner.resolve.names.Vocabulary;
import dev.candor.planner.resolve.query.Reading;
import dev.candor.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Words the resolver's refusals. */
public final class Refusals {
    private static final int MOST_METRICS_LISTED = 8;
    private static final String NO_METRICS =
            "The contract has no metrics to ask about: add some, set CANDOR_MODEL for questions in your own words, or send SQL.";
    private static final Pattern SQL = Pattern.compile("(?is)select\\b.*\\bfrom\\b|with\\b.*\\bselect\\b");

    private Refusals() {}

    /** For a question with words left over: the gravest thing that they name. */
    public static Refusal unplaced(Leftovers leftovers, List<String> verifiedQuestions) {
        return guarded(leftovers).orElseGet(() -> unknown(leftovers, verifiedQuestions));
    }

    /** For a question that names personal or uncertified data. */
    public static Optional<Refusal> guarded(Leftovers leftovers) {
        var guarded = new GuardedData(leftovers);
        List<ColumnRef> personal = guarded.personal();
        if (!personal.isEmpty()) {
            return Optional.of(personal(leftovers.sentence(), personal));
        }
        return guarded.uncertified().map(Refusals::uncertified);
    }

    /** For a query that was read in full and that the contract does not allow. */
    public static Refusal invalid(Sentence sentence, List<Violation> violations) {
        Refusal refusal = Refusal.of(violations);
        List<String> instead = refusal.reason() == Reason.PII
                ? new Alternatives(sentence).near(List.of(), List.of())
                : refusal.didYouMean();
        return new Refusal(
                refusal.reason(),
                refusal.message(),
                refusal.missing(),
                instead,
                List.of(),
                refusal.owner(),
                violations);
    }

    public static Refusal ambiguous(List<Reading> readings) {
        List<Refusal.Reading> choices = readings.stream()
                .map(reading -> new Refusal.Reading(Words.list(reading.chosen(), "and"), reading.query()))
                .toList();
        String message = "This can be read in more than one way: "
                + Words.list(choices.stream().map(Refusal.Reading::label).toList(), "or") + ". Say which you mean.";
        return new Refusal(Reason.AMBIGUOUS, message, List.of(), List.of(), choices, null, List.of());
    }

    public static Refusal notReadOnly() {
        return Refusal.of(Reason.NOT_READ_ONLY, "This asks for a change to the data, and Candor only reads.");
    }

    public static Refusal tooLong(int mostWords, int mostCharacters) {
        return Refusal.of(
                Reason.INSUFFICIENT_CONTEXT,
                "With no model, Candor reads questions of up to " + mostWords + " words and " + mostCharacters
                        + " characters.");
    }

    private static Refusal personal(Sentence sentence, List<ColumnRef> columns) {
        Table table =
                sentence.lexicon().access().contract().table(columns.get(0).table());
        var alternatives = new Alternatives(sentence);
        List<String> names = columns.stream().map(ColumnRef::toString).toList();
        String message = Words.list(names, "and") + (columns.size() == 1 ? " is" : " are")
                + " personal data, which this role may not read.";
        List<String> readable = alternatives.readableColumns(table);
        if (!readable.isEmpty()) {
            message += " The same can be asked of " + table.name() + " by " + Words.list(readable, "or") + ".";
        }
        return new Refusal(
                Reason.PII,
                message,
                List.of(),
                alternatives.withoutPersonalData(table),
                List.of(),
                table.owner(),
                List.of(),
                names);
    }

    private static Refusal uncertified(Table table) {
        String message = table.name() + " is " + Words.of(table.trust()) + ", so Candor does not answer from it.";
        return new Refusal(
                Reason.UNCERTIFIED,
                message,
                List.of(),
                List.of(),
                List.of(),
                table.owner(),
                List.of(),
                List.of(table.name()));
    }

    private static Optional<String> valueHint(Lexicon lexicon) {
        return lexicon.dimensions().stream()
                .filter(dimension -> !lexicon.knowsEveryValue(dimension))
                .findFirst()
                .map(dimension -> "To filter by a value, name its dimension, as in \"for "
                        + Vocabulary.labelOf(dimension) + " ...\".");
    }

    private static Refusal unknown(Leftovers leftovers, List<String> verifiedQuestions) {
        List<String> words = leftovers.words();
        // A value that could be taken for a number or an ordinary word, such as 007, is read once it is in quotes.
        List<String> near = new Alternatives(leftovers.sentence())
                .near(words, verifiedQuestions).stream()
                        .map(suggestion -> words.contains(suggestion) ? '"' + suggestion + '"' : suggestion)
                        .toList();
        var message = new StringJoiner(" ");
        if (!words.isEmpty()) {
            message.add("Candor could not place "
                    + Words.list(words.stream().map(word -> '"' + word + '"').toList(), "and") + " in this contract.");
        }
        if (SQL.matcher(leftovers.sentence().text().typed().strip()).lookingAt()) {
            message.add("If this is SQL, send it in the `sql` field, or with `candor ask --sql`.");
        }
        leftovers.reasons().forEach(message::add);
        if (leftovers.reasons().isEmpty()) {
            valueHint(leftovers.sentence().lexicon()).ifPresent(message::add);
        }
        List<String> labels = leftovers.sentence().lexicon().metrics().stream()
                .limit(MOST_METRICS_LISTED)
                .map(Metric::label)
                .toList();
        if (near.isEmpty()) {
            message.add(labels.isEmpty() ? NO_METRICS : "Its metrics include " + Words.list(labels, "and") + ".");
        }
        return new Refusal(Reason.INSUFFICIENT_CONTEXT, message.toString(), words, near, List.of(), null, List.of());
    }
}
