package dev.candor.planner.resolve.query;

import dev.candor.contract.Dimension;
import dev.candor.message.MetricQuery.Filter;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Name;
import dev.candor.planner.resolve.names.Sentence;
import dev.candor.planner.resolve.names.Vocabulary;
import dev.candor.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the values that a question keeps or leaves out. Each list of values is of one dimension. */
final class FilterReader {
    private static final List<String> LEAVING_OUT = List.of("excluded", "excluding", "dimension_is_not");

    private final Draft draft;
    private final Sentence sentence;
    private final Set<String> filtered = new HashSet<>();

    FilterReader(Draft draft) {
        this.draft = draft;
        this.sentence = draft.sentence;
    }

    void read() {
        for (Node list :
                draft.root().all("included", "including", "contrast", "excluded", "excluding", "dimension_is_not")) {
            List<Node> values = list.all("plain_value", "capitalised_value", "any_value", "typed_value");
            Optional<Dimension> dimension = namedDimension(list, values).or(() -> impliedDimension(list, values));
            dimension.ifPresent(found -> add(list, found, values));
        }
    }

    /** The dimension in "country Brazil", unless the noun is better read as a table, as in "Enterprise customers". */
    private Optional<Dimension> namedDimension(Node list, List<Node> values) {
        Optional<Node> noun = list.first("dimension", "dimensions");
        Optional<Dimension> named = noun.map(draft::dimensionAt).map(sentence.lexicon()::dimension);
        return named.filter(dimension -> {
            List<String> holders = holdersOfAll(values);
            return holders.contains(dimension.name())
                    || holders.isEmpty()
                    || noun.filter(words -> words.is("dimension")
                                    && words.start() < values.get(0).start())
                            .isPresent();
        });
    }

    private Optional<Dimension> impliedDimension(Node list, List<Node> values) {
        List<String> holders = holdersOfAll(values);
        if (holders.isEmpty()) {
            draft.doubt(list, "The values in one list must be of one dimension.");
            return Optional.empty();
        }
        List<String> fitting = holders.stream()
                .filter(holder -> fits(list, values, sentence.lexicon().dimension(holder)))
                .toList();
        if (fitting.isEmpty()) {
            draft.doubt(list);
            return Optional.empty();
        }
        var words = new Node(
                "values", values.get(0).start(), values.get(values.size() - 1).end(), values);
        return Optional.of(sentence.lexicon().dimension(draft.pickDimension(words, fitting)));
    }

    private List<String> holdersOfAll(List<Node> values) {
        List<String> holders = new ArrayList<>(holdersOf(values.get(0)));
        values.forEach(value -> holders.retainAll(holdersOf(value)));
        return holders;
    }

    private List<String> holdersOf(Node value) {
        return sentence.names(value, Name.Value.class).stream()
                .map(Name.Value::dimension)
                .distinct()
                .toList();
    }

    private boolean fits(Node list, List<Node> values, Dimension dimension) {
        Optional<Node> noun = list.first("table", "dimension", "dimensions");
        if (noun.isPresent()) {
            // "Rock tracks" says no more than "Rock" only where each row of the metric is of a track.
            return sentence.tables(noun.get()).stream()
                    .anyMatch(table ->
                            draft.definitions().allMatch(metric -> draft.catalog.onTheWay(metric, dimension, table)));
        }
        if (list.has("bare_values")) {
            // "The email of our top customer" asks for a column, though email is also a channel.
            return values.stream().noneMatch(value -> sentence.reads("data", value));
        }
        return !list.has("modifier") || values.stream().allMatch(value -> mayModify(value, dimension));
    }

    /** "Open invoices" is a filter, and "lost revenue" is not the revenue of a band named Lost. */
    private boolean mayModify(Node value, Dimension dimension) {
        return sentence.distinctive(value)
                || (sentence.reads("state", value)
                        && draft.definitions()
                                .allMatch(metric -> dimension.column().table().equals(metric.table())));
    }

    private void add(Node list, Dimension dimension, List<Node> values) {
        String name = dimension.name();
        if (!filtered.add(name)) {
            draft.doubt(list, "It is a second filter on " + Vocabulary.labelOf(dimension) + ".");
        }
        List<Object> stored = values.stream()
                .flatMap(value -> storedAs(value, dimension).stream())
                .distinct()
                .map(value -> typed(value, dimension))
                .toList();
        if (LEAVING_OUT.contains(list.rule())) {
            draft.filters.add(new Filter(name, null, "not_in", stored));
            checkWhatFollows(list);
            return;
        }
        draft.filters.removeIf(earlier -> name.equals(earlier.dimension()));
        draft.filters.add(new Filter(name, null, "in", stored));
        if (draft.dimensions.contains(name)) {
            // After "top 5 countries", "what about Brazil?" asks for Brazil wherever it ranks.
            draft.limit = null;
            draft.filters.removeIf(earlier -> earlier.metric() != null);
        } else if (list.is("contrast") || (values.size() > 1 && draft.root().has("@compare"))) {
            draft.dimensions.add(name);
        } else if (values.size() > 1) {
            draft.assume(Words.list(stored.stream().map(String::valueOf).toList(), "and")
                    + " are taken together, not each apart.");
        }
    }

    /** In "excluding Brazil, 2023" the year may be left out too, or be all that is kept. */
    private void checkWhatFollows(Node exclusion) {
        draft.root().children().stream()
                .filter(clause -> clause.start() >= exclusion.end() && !clause.is("neutral"))
                .findFirst()
                .filter(next -> !next.is("measure") && (next.has("bare_values") || bareDate(next)))
                .ifPresent(next -> draft.doubt(next, "It is not clear whether that is left out too."));
    }

    private static boolean bareDate(Node clause) {
        return clause.first("dated")
                .filter(date -> date.start() == clause.start())
                .isPresent();
    }

    private List<String> storedAs(Node value, Dimension dimension) {
        List<String> known = sentence.names(value, Name.Value.class).stream()
                .filter(named -> named.dimension().equals(dimension.name()))
                .map(Name.Value::stored)
                .toList();
        if (!known.isEmpty()) {
            return known;
        }
        if (sentence.lexicon().knowsEveryValue(dimension)
                && !sentence.text().token(value.start()).quoted()) {
            draft.doubt(value, "It is not a known value of " + Vocabulary.labelOf(dimension) + ".");
        }
        return List.of(sentence.typed(value));
    }

    private Object typed(String stored, Dimension dimension) {
        boolean numeric = sentence.lexicon()
                .access()
                .contract()
                .column(dimension.column())
                .type()
                .numeric();
        return numeric && stored.matches("-?\\d+(\\.\\d+)?") ? Numbers.plain(new BigDecimal(stored)) : stored;
    }
}
