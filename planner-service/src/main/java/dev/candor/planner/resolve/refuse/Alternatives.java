package dev.candor.planner.resolve.refuse;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.grammar.Text;
import dev.candor.planner.resolve.names.Lexicon;
import dev.candor.planner.resolve.names.Name;
import dev.candor.planner.resolve.names.Sentence;
import dev.candor.planner.resolve.names.Vocabulary;
import dev.candor.text.Suggestions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the caller can ask instead. */
record Alternatives(Sentence sentence) {
    private static final int MOST = 3;
    private static final int MOST_COLUMNS = 6;

    private record Spelling(String written, String suggestion) {}

    /** The contract's names that the leftover words are close to, then the metrics that the question did name. */
    List<String> near(List<String> words, List<String> verifiedQuestions) {
        List<Spelling> names = new ArrayList<>();
        for (Metric metric : lexicon().metrics()) {
            Vocabulary.namesOf(metric).forEach(name -> names.add(new Spelling(name, metric.label())));
        }
        lexicon().dimensions().stream()
                .map(Vocabulary::labelOf)
                .forEach(label -> names.add(new Spelling(label, label)));
        Stream<String> close = words.stream()
                .limit(MOST)
                .flatMap(word -> Stream.concat(
                        valuesNear(word),
                        Suggestions.near(word, names, Spelling::written).stream()
                                .map(Spelling::suggestion)));
        Stream<String> questions = Suggestions.near(sentence.text().typed().strip(), verifiedQuestions).stream();
        return Stream.of(questions, close, named().map(Metric::label))
                .flatMap(Function.identity())
                .distinct()
                .limit(MOST)
                .toList();
    }

    /** Questions that resolve, about the metrics that were named or else those closest to the table. */
    List<String> withoutPersonalData(Table table) {
        Set<String> nearby = new HashSet<>(Set.of(table.name()));
        table.refs().forEach(ref -> nearby.add(ref.toTable()));
        Stream<Metric> related = lexicon().metrics().stream().filter(metric -> isAbout(metric, table, nearby));
        return Stream.concat(named(), related)
                .distinct()
                .limit(MOST)
                .map(metric -> brokenDown(metric, nearby))
                .toList();
    }

    /** The table's columns that the caller may read, its key first. */
    List<String> readableColumns(Table table) {
        return Stream.concat(table.primaryKey().stream(), table.columns().keySet().stream())
                .distinct()
                .filter(column -> lexicon().access().mayRead(new ColumnRef(table.name(), column)))
                .limit(MOST_COLUMNS)
                .toList();
    }

    /** "Net" is a word of its own, and no slip for Netherlands. */
    private Stream<String> valuesNear(String typed) {
        String key = Text.keyOf(typed);
        boolean ordinary = Text.of(typed).tokens().stream().allMatch(Language::ordinary);
        return Suggestions.near(typed, lexicon().valuesAround(key)).stream()
                .filter(value -> !ordinary || Text.keyOf(value).equals(key));
    }

    private boolean isAbout(Metric metric, Table table, Set<String> nearby) {
        String own = metric.table();
        return own != null
                && (nearby.contains(own)
                        || lexicon().access().contract().table(own).refs().stream()
                                .anyMatch(ref -> ref.toTable().equals(table.name())));
    }

    private String brokenDown(Metric metric, Set<String> nearby) {
        return metric.dimensions().stream()
                .map(lexicon()::dimension)
                .filter(dimension -> lexicon().access().mayRead(dimension.column()))
                .min(Comparator.comparing((Dimension dimension) ->
                        !nearby.contains(dimension.column().table())))
                .map(dimension -> metric.label() + " by " + Vocabulary.labelOf(dimension))
                .orElse(metric.label());
    }

    private Stream<Metric> named() {
        return sentence.root().all("metric").stream()
                .flatMap(words -> sentence.names(words, Name.OfMetric.class).stream())
                .map(name -> lexicon().metric(name.metric()));
    }

    private Lexicon lexicon() {
        return sentence.lexicon();
    }
}
