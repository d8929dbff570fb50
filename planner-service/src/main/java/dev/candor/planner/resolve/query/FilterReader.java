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
    private final EarlierFilters earlier;

    FilterReader(Draft draft) {
        this.draft = draft;
        this.sentence = draft.sentence;
        this.earlier = new EarlierFilters(draft);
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
                .filter(holder -> new Modifiers(draft)
                        .fit(list, values, sentence.lexicon().dimension(holder)))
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
            earlier.makeWayForLeavingOut(name, stored);
            draft.filters.add(new Filter(name, null, "not_in", stored));
            checkWhatFollows(list);
            return;
        }
        List<Object> kept = earlier.makeWayForKeeping(list, name, stored);
        draft.filters.add(new Filter(name, null, "in", kept));
        if (draft.dimensions.contains(name)) {
            // After "top 5 countries", "what about Brazil?" asks for Brazil wherever it ranks.
            draft.limit = null;
            draft.filters.removeIf(condition -> condition.metric() != null);
        } else if (list.is("contrast") || (values.size() > 1 && draft.root().has("@compare"))) {
            draft.dimensions.add(name);
        } else if (values.size() > 1 || kept.size() > stored.size()) {
            draft.assume(Words.list(kept.stream().map(String::valueOf).toList(), "and")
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
