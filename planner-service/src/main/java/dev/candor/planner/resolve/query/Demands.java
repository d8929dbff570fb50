package dev.candor.planner.resolve.query;

import dev.candor.contract.Metric;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Name;
import java.util.List;
import java.util.Optional;

/** Checks what the words around a metric take for granted: "how many" needs a count, and "$100" an amount in dollars. */
final class Demands {
    private static final String[] MARKS = {
        "@count",
        "@distinct",
        "@uncounted",
        "@amount",
        "@total",
        "@additive",
        "@sized",
        "@gain",
        "@USD",
        "@EUR",
        "@GBP",
        "@BRL"
    };

    private final Draft draft;
    private final MetricReader metrics;

    Demands(Draft draft, MetricReader metrics) {
        this.draft = draft;
        this.metrics = metrics;
    }

    void check() {
        for (Node clause : draft.root().children()) {
            List<Node> mentions = clause.all("mention");
            for (Node mark : clause.all(MARKS)) {
                Node scope = mentions.stream()
                        .filter(mention -> mention.all(MARKS).contains(mark))
                        .findFirst()
                        .orElse(clause);
                List<Metric> subjects = mentions.isEmpty() ? draft.definitions().toList() : metrics.in(scope);
                subjects.forEach(metric -> unmet(mark, scope, metric)
                        .ifPresent(why -> draft.doubt(scope, metric.label() + " " + why + ".")));
            }
        }
    }

    private Optional<String> unmet(Node mark, Node scope, Metric metric) {
        Nature nature = draft.catalog.nature(metric);
        String demand = mark.rule().substring(1);
        return switch (demand) {
            case "count" -> unless(nature.countable(), "is not a count");
            case "distinct" -> unless(nature.countsRows() && !nature.additive(), "is not a count of distinct things");
            case "uncounted" -> unless(!nature.countsRows(), "is a count, not an amount");
            case "amount" -> unless(!nature.countable() && !nature.averaged(), "is not a summed amount");
            case "total" -> unless(!nature.averaged(), "is not a total");
            case "additive" ->
                unless(
                        nature.additive() || leavesOutPlaces(scope),
                        "does not add up row by row, so leaving rows out can be read in two ways");
            case "sized" ->
                unless(
                        !nature.countsRows() || scope.has("@count"),
                        "is a count, which says nothing of each one's size");
            case "gain" -> unless(namesOnlyGains(), "is not known to be better when higher");
            default -> unless(demand.equalsIgnoreCase(metric.unit()), "is not in " + demand);
        };
    }

    /** "Orders without Rock" may be those that hold none, but no order holds a country. */
    private boolean leavesOutPlaces(Node clause) {
        List<Node> values = clause.all("plain_value", "capitalised_value", "any_value");
        return clause.has("excluded")
                && !values.isEmpty()
                && values.stream()
                        .flatMap(value -> draft.sentence.names(value, Name.Value.class).stream())
                        .allMatch(value -> Catalog.place(value.dimension()));
    }

    private boolean namesOnlyGains() {
        List<Node> named = draft.root().all("metric");
        return !named.isEmpty() && named.stream().allMatch(words -> draft.sentence.reads("gain", words));
    }

    private static Optional<String> unless(boolean met, String why) {
        return met ? Optional.empty() : Optional.of(why);
    }
}
