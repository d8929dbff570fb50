package dev.candor.planner.resolve.query;

import dev.candor.contract.Metric;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Sentence;
import java.util.List;
import java.util.Optional;

/** Reads the order of the answer's rows, and how many of them are wanted. */
final class RankingReader {
    private final Draft draft;
    private final Sentence sentence;
    private final MetricReader metrics;

    RankingReader(Draft draft, MetricReader metrics) {
        this.draft = draft;
        this.sentence = draft.sentence;
        this.metrics = metrics;
    }

    static void noteEmptyGroups(Draft draft) {
        if (!draft.dimensions.isEmpty()) {
            draft.assume("Only those with data to measure are considered, so any with none at all are not listed.");
        }
    }

    void read() {
        List<Node> extremes = sentence.clauses("ranking", "superlative", "bare_limit");
        List<Node> ordering = draft.root().children().stream()
                .filter(clause -> clause.is("sorting") || clause.has("@highest", "@lowest"))
                .toList();
        if (extremes.isEmpty()) {
            sentence.clauses("subject").stream()
                    .filter(subject -> countIn(subject).isPresent())
                    .forEach(draft::doubt);
        } else {
            readLimit(extremes);
        }
        if (!ordering.isEmpty() && !draft.metrics.isEmpty()) {
            readOrder(ordering);
        }
        if (draft.limit != null || !extremes.isEmpty()) {
            checkRankedGroup(extremes.isEmpty() ? draft.root() : extremes.get(0));
        }
    }

    private void readOrder(List<Node> ordering) {
        Node first = ordering.get(0);
        boolean ascending = draft.root().has("@lowest", "@ascending");
        if (draft.groupings() == 0) {
            draft.doubt(first, "It does not say what to rank.");
        } else if (draft.root().has("@alphabetical")) {
            sortByName(ordering);
            return;
        } else if (ascending && draft.root().has("@highest", "@descending")) {
            draft.doubt(ordering.get(ordering.size() - 1), "It asks for two orders at once.");
        } else if (!draft.root().has("subject", "ranking", "bare_limit", "sorted", "direction", "@highest", "@lowest")
                && !draft.followUp) {
            draft.doubt(first);
        }
        boolean keepsDirection =
                !draft.orderBy.isEmpty() && !draft.root().has("@highest", "@lowest", "@ascending", "@descending");
        boolean lowestFirst = keepsDirection ? !draft.orderBy.get(0).startsWith("-") : ascending;
        String criterion = criterion(ordering);
        draft.orderBy.clear();
        draft.orderBy.add((lowestFirst ? "" : "-") + criterion);
        if (draft.root().has("@lowest")) {
            noteEmptyGroups(draft);
        }
    }

    private void sortByName(List<Node> ordering) {
        Node sorting = ordering.get(0);
        List<String> named =
                sorting.first("dimension").map(draft::dimensionAt).map(List::of).orElse(draft.dimensions);
        if (ordering.size() > 1 || draft.limit != null || named.isEmpty() || !draft.dimensions.containsAll(named)) {
            draft.doubt(ordering.get(ordering.size() - 1), "It asks for an order that this answer cannot have.");
        }
        draft.orderBy.clear();
        draft.orderBy.addAll(named);
    }

    private String criterion(List<Node> ordering) {
        List<String> named = ordering.stream()
                .flatMap(clause -> metrics.in(clause).stream())
                .map(Metric::name)
                .distinct()
                .toList();
        if (named.size() > 1) {
            draft.doubt(ordering.get(ordering.size() - 1), "A ranking goes by one metric.");
        }
        if (!named.isEmpty()) {
            return named.get(0);
        }
        String ranked = draft.orderBy.stream()
                .map(Draft::orderedBy)
                .filter(draft.metrics::contains)
                .findFirst()
                .orElse(draft.metrics.get(0));
        if (draft.metrics.size() > 1) {
            draft.assume("The order is by " + sentence.lexicon().metric(ranked).label() + ".");
        }
        return ranked;
    }

    private void readLimit(List<Node> extremes) {
        Node extreme = extremes.get(0);
        List<Node> counts = sentence.clauses("ranking", "subject", "bare_limit").stream()
                .flatMap(clause -> countIn(clause).stream())
                .toList();
        draft.doubtExtras(counts, "A ranking has one length.");
        sentence.clauses("bare_limit").forEach(this::checkComesLast);
        Optional<Node> listed = sentence.clauses("ranking", "subject").stream()
                .flatMap(clause -> clause.first("group").stream())
                .findFirst();
        if (!counts.isEmpty()) {
            draft.limit = sentence.number(counts.get(0)).intValueExact();
        } else if (listed.isPresent() && listed.get().has("dimensions", "grains")) {
            draft.limit = null;
            draft.assume("No number of " + sentence.typed(listed.get()) + " was given, so all are ranked.");
        } else if (listed.isPresent() || extreme.has("frequency")) {
            draft.limit = 1;
        } else if (draft.orderBy.isEmpty()) {
            // "Highest revenue by country" may be each country's highest.
            draft.doubt(extreme, "It does not say what to rank.");
        }
    }

    /** "Revenue by country, top 5" ranks countries, and "top 5 orders by country" ranks orders. */
    private void checkComesLast(Node limit) {
        if (sentence.clauses("measure", "breakdown").stream().anyMatch(clause -> clause.start() > limit.start())) {
            draft.doubt(limit, "It does not say what to rank.");
        }
    }

    private void checkRankedGroup(Node words) {
        if (draft.groupings() > 1) {
            draft.doubt(words, "A ranking within each of several groups is not a metric query.");
        }
        boolean summed = draft.root().has("@together")
                || sentence.clauses("measure").stream().anyMatch(measure -> measure.has("@total"));
        if (summed && words.is("ranking")) {
            draft.doubt(words, "A ranking gives each one's value, and not their total.");
        }
        // "Was Brazil the top country?" would rank Brazil alone.
        boolean narrowed = draft.filters.stream()
                .anyMatch(filter -> "in".equals(filter.op())
                        && draft.dimensions.contains(filter.dimension())
                        && filter.values().size() == 1);
        if (narrowed) {
            draft.doubt(words, "It names the very thing that it asks to rank.");
        }
    }

    private static Optional<Node> countIn(Node clause) {
        return clause.children().stream().filter(child -> child.is("how_many")).findFirst();
    }
}
