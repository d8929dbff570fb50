package dev.candor.planner.resolve.verified;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Role;
import dev.candor.contract.VerifiedQuery;
import dev.candor.planner.resolve.grammar.Language;
import dev.candor.planner.resolve.names.DataNames;
import dev.candor.planner.resolve.names.Sentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the verified query that a question asks for. */
public final class VerifiedQuestions {
    public record Match(int index, Map<String, Object> params) {}

    /** @param sqlWords every word of the query's SQL, in lower case */
    private record Entry(int index, String question, Language language, Phrasing phrasing, Set<String> sqlWords) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Role, List<Entry>> byRole = new ConcurrentHashMap<>();
    private final Contract contract;
    private final DataNames data;

    public VerifiedQuestions(Contract contract, DataNames data) {
        this.contract = contract;
        this.data = data;
        for (int index = 0; index < contract.verifiedQueries().size(); index++) {
            VerifiedQuery query = contract.verifiedQueries().get(index);
            Set<String> sqlWords = Set.copyOf(wordsOf(query.sql()));
            for (String question : query.questions()) {
                for (Language language : Language.ALL) {
                    entries.add(new Entry(
                            index,
                            question,
                            language,
                            new Phrasing(question, query.params(), language, data),
                            sqlWords));
                }
            }
        }
    }

    /** A question written out in full comes before one that would take some of its words as a parameter. */
    public Optional<Match> match(Sentence sentence) {
        Gist asked = Gist.of(sentence.text(), sentence.language(), data);
        var arguments = new Arguments(sentence);
        return visibleTo(sentence.lexicon().access(), sentence.language())
                .flatMap(entry ->
                        entry
                                .phrasing()
                                .match(asked, arguments)
                                .map(params -> new Match(entry.index(), params))
                                .stream())
                .min(Comparator.comparingInt(match -> match.params().size()));
    }

    public List<String> questions(Access access) {
        return visibleTo(access, Language.ENGLISH).map(Entry::question).toList();
    }

    private Stream<Entry> visibleTo(Access access, Language language) {
        return byRole.computeIfAbsent(access.role(), this::visibleTo).stream()
                .filter(entry ->
                        entry.language().equals(language) || entry.language().equals(Language.ENGLISH));
    }

    private List<Entry> visibleTo(Role role) {
        return entries.stream().filter(entry -> !namesHidden(entry, role)).toList();
    }

    /** Errs toward hiding, since an alias may share a hidden name. The critic has the last word on what runs. */
    private boolean namesHidden(Entry entry, Role role) {
        Predicate<String> named = name -> entry.sqlWords().containsAll(wordsOf(name));
        Predicate<String> reads = table -> named.test(contract.table(table).relation());
        return role.hiddenTables().stream().anyMatch(reads)
                || role.hiddenColumns().stream()
                        .anyMatch(column -> reads.test(column.table()) && named.test(column.column()));
    }

    private static List<String> wordsOf(String sql) {
        return List.of(sql.toLowerCase(Locale.ROOT).split("[^\\p{L}\\d_]+"));
    }
}
