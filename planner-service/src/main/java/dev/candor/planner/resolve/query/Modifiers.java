package dev.candor.planner.resolve.query;

import dev.candor.contract.Dimension;
import dev.candor.contract.Table;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Name;
import dev.candor.planner.resolve.names.Sentence;
import java.util.List;
import java.util.Optional;

/** Decides whether values that stand beside a noun, or alone, are a filter on the metric. */
final class Modifiers {
    private final Draft draft;
    private final Sentence sentence;

    Modifiers(Draft draft) {
        this.draft = draft;
        this.sentence = draft.sentence;
    }

    boolean fit(Node list, List<Node> values, Dimension dimension) {
        if (values.stream().anyMatch(this::nationality) && !takesAdjective(list)) {
            return false;
        }
        Optional<Node> kind = list.first("kind");
        if (kind.isPresent()) {
            return isOfKind(dimension, kind.get());
        }
        Optional<Node> noun = list.first("table", "dimension", "dimensions");
        if (noun.isPresent()) {
            // "Rock tracks" says no more than "Rock" only where each row of the metric is of a track.
            return anyOnTheWay(sentence.tables(noun.get()), dimension);
        }
        if (list.has("bare_values")) {
            // "The email of our top customer" asks for a column, though email is also a channel.
            return values.stream().noneMatch(value -> sentence.reads("data", value) || datesAnEvent(value));
        }
        return !list.has("modifier")
                || (values.stream().allMatch(value -> mayModify(value, dimension)) && placesNextNoun(list, dimension));
    }

    /** "Invoices paid in March" are dated by their payment, which need not be the metric's time. */
    private boolean datesAnEvent(Node value) {
        boolean participle = sentence.reads("participle", value)
                || sentence.text().key(value.start(), value.end()).matches("\\p{L}{3,}ed");
        return participle && draft.root().has("when", "grain", "frequency");
    }

    private boolean nationality(Node value) {
        String key = sentence.text().key(value.start(), value.end());
        return sentence.language().nationality(key)
                && sentence.lexicon().names(key, Name.Value.class).isEmpty();
    }

    /** An adjective needs its noun, and no value before it: "Latin American" is not a genre and a country. */
    private boolean takesAdjective(Node list) {
        boolean afterValue = draft.root().all("values").stream().anyMatch(other -> other.end() == list.start());
        return list.has("modifier", "table", "dimensions") && !afterValue;
    }

    private boolean isOfKind(Dimension dimension, Node kind) {
        return sentence.lexicon().names(kind.mark().orElseThrow(), Name.SingularDimension.class).stream()
                .anyMatch(named -> named.dimension().equals(dimension.name()));
    }

    /** "Open invoices" is a filter, and "lost revenue" is not the revenue of a band named Lost. */
    private boolean mayModify(Node value, Dimension dimension) {
        return sentence.distinctive(value)
                || (sentence.reads("state", value)
                        && draft.definitions()
                                .allMatch(metric -> dimension.column().table().equals(metric.table())));
    }

    /** "US cities" are where the sale was made. "US bands" and "French songs" are from there, wherever they sold. */
    private boolean placesNextNoun(Node list, Dimension dimension) {
        if (!Catalog.place(dimension.name())) {
            return true;
        }
        List<Table> things = thingsAt(list.end());
        return things.isEmpty() || anyOnTheWay(things, dimension);
    }

    private List<Table> thingsAt(int at) {
        Optional<Node> group = sentence.match("dimensions", at).or(() -> sentence.match("dimension", at));
        if (group.isEmpty()) {
            return sentence.match("table", at).map(sentence::tables).orElse(List.of());
        }
        return sentence.names(group.get(), Name.OfDimension.class).stream()
                .map(named ->
                        sentence.lexicon().dimension(named.dimension()).column().table())
                .map(sentence.lexicon().access().contract()::table)
                .toList();
    }

    private boolean anyOnTheWay(List<Table> tables, Dimension dimension) {
        return tables.stream()
                .anyMatch(table ->
                        draft.definitions().allMatch(metric -> draft.catalog.onTheWay(metric, dimension, table)));
    }
}
