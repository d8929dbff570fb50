package dev.candor.planner.resolve.refuse;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Table;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.DataNames;
import dev.candor.planner.resolve.names.Sentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds personal or uncertified data among the words of a question that could not be read. */
final class GuardedData {
    private static final int LINKING_WORDS = 2;
    private static final Pattern IDENTIFYING = Pattern.compile("@|\\d{3}");

    private record TableMention(Node words, Table table) {}

    private final Leftovers leftovers;
    private final Sentence sentence;
    private final Access access;
    private final DataNames data;
    private final List<TableMention> tables = new ArrayList<>();

    GuardedData(Leftovers leftovers) {
        this.leftovers = leftovers;
        this.sentence = leftovers.sentence();
        this.access = sentence.lexicon().access();
        this.data = sentence.lexicon().data();
        for (Node words : phrases(key -> !sentence.lexicon().tables(key).isEmpty())) {
            sentence.tables(words).forEach(table -> tables.add(new TableMention(words, table)));
        }
    }

    /** The withheld columns that the question names. */
    List<ColumnRef> personal() {
        return phrases(key -> withHints(key).anyMatch(sentence.lexicon()::namesData)).stream()
                .filter(words -> !refersBack(words))
                .flatMap(words -> columnsMeant(words).stream())
                .filter(access::withholds)
                .distinct()
                .toList();
    }

    Optional<Table> uncertified() {
        Stream<Table> named = tables.stream()
                .filter(mention -> sentence.tables(mention.words()).stream().noneMatch(Table::certified))
                .map(TableMention::table);
        Stream<Table> byColumn = phrases(
                        key -> onlyIn(data.uncertifiedColumns(key), key).isPresent())
                .stream()
                .filter(leftovers::overlap)
                .flatMap(words -> keysOf(words).flatMap(key -> onlyIn(data.uncertifiedColumns(key), key).stream()))
                .map(column -> access.contract().table(column.table()));
        return Stream.concat(named, byColumn).findFirst();
    }

    /** The "who" of "customers who left" asks for no name. */
    private boolean refersBack(Node words) {
        return sentence.reads("relative", words)
                && tables.stream().anyMatch(mention -> mention.words().end() == words.start());
    }

    /** "Names" are of the nearest table that has them. With no such table, a word must have no harmless meaning. */
    private List<ColumnRef> columnsMeant(Node words) {
        List<String> keys = keysOf(words).toList();
        Optional<List<ColumnRef>> ofTable = tables.stream()
                .sorted(Comparator.comparingInt(mention -> distance(mention.words(), words)))
                .map(mention -> keys.stream()
                        .flatMap(key -> data.column(mention.table(), key).stream())
                        .filter(access::sees)
                        .toList())
                .filter(columns -> !columns.isEmpty())
                .findFirst();
        if (ofTable.isPresent()) {
            return ofTable.get().stream().allMatch(access::withholds) ? ofTable.get() : List.of();
        }
        boolean harmless =
                keys.stream().anyMatch(key -> data.openColumns(key).stream().anyMatch(access::sees));
        boolean vague = sentence.reads("vague", words);
        if (harmless || vague || !(leftovers.overlap(words) || looksUp(words))) {
            return List.of();
        }
        return keys.stream()
                .flatMap(key -> data.sensitiveColumns(key).stream())
                .filter(access::sees)
                .filter(access::withholds)
                .limit(1)
                .toList();
    }

    /** "Phone" may be a dimension's value too, but not in "phone 555-0100" or "whose email is ana@example.com". */
    private boolean looksUp(Node words) {
        return leftovers.runs().stream()
                .filter(run -> run.start() >= words.end() && run.start() <= words.end() + LINKING_WORDS)
                .anyMatch(run -> IDENTIFYING.matcher(sentence.typed(run)).find());
    }

    private Optional<ColumnRef> onlyIn(Set<ColumnRef> columns, String key) {
        return columns.stream()
                .filter(access::sees)
                .findFirst()
                .filter(column -> !sentence.lexicon().namesData(key));
    }

    private Stream<String> keysOf(Node words) {
        String key = sentence.text().key(words.start(), words.end());
        return Stream.concat(withHints(key), sentence.language().translations(key).stream());
    }

    private Stream<String> withHints(String key) {
        return Stream.concat(Stream.of(key), sentence.language().hints(key).stream());
    }

    /** The longest wanted phrases, from left to right. */
    private List<Node> phrases(Predicate<String> wanted) {
        List<Node> found = new ArrayList<>();
        int at = 0;
        while (at < sentence.text().size()) {
            OptionalInt end = sentence.phrases().longestWhere(at, wanted);
            if (end.isPresent()) {
                found.add(new Node("phrase", at, end.getAsInt(), List.of()));
            }
            at = end.orElse(at + 1);
        }
        return found;
    }

    private static int distance(Node one, Node other) {
        return Math.max(one.start() - other.end(), other.start() - one.end());
    }
}
