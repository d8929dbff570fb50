package dev.candor.planner.resolve.query;

import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.message.MetricQuery;
import dev.candor.message.MetricQuery.Filter;
import dev.candor.message.MetricQuery.Period;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Name;
import dev.candor.planner.resolve.names.Sentence;
import dev.candor.planner.resolve.names.Vocabulary;
import dev.candor.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A metric query being put together. For a follow-up it starts as the earlier query, and each reader replaces its part. */
final class Draft {
    final Sentence sentence;
    final Catalog catalog;
    final Choices choices;
    final boolean followUp;

    final List<String> metrics = new ArrayList<>();
    final List<String> dimensions = new ArrayList<>();
    final List<Filter> filters = new ArrayList<>();
    final List<String> orderBy = new ArrayList<>();

    @Nullable
    Grain grain;

    @Nullable
    Period period;

    @Nullable
    String compare;

    @Nullable
    Integer limit;

    private final Set<String> assumptions = new LinkedHashSet<>();
    private final List<Doubt> doubts = new ArrayList<>();

    Draft(Sentence sentence, Catalog catalog, Choices choices, @Nullable MetricQuery earlier) {
        this.sentence = sentence;
        this.catalog = catalog;
        this.choices = choices;
        this.followUp = earlier != null;
        if (earlier != null) {
            metrics.addAll(earlier.metrics());
            dimensions.addAll(earlier.dimensions());
            filters.addAll(earlier.filters());
            orderBy.addAll(earlier.orderBy());
            grain = earlier.grain() == null ? null : grainNamed(earlier.grain());
            period = earlier.time();
            compare = earlier.compare();
            limit = earlier.limit();
            assumptions.add("This was read as a follow-up: what it does not mention stays as in the earlier question.");
        }
    }

    static Grain grainNamed(String name) {
        return Grain.valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** The metric or dimension of a term of {@link #orderBy}, without its direction. */
    static String orderedBy(String term) {
        return term.startsWith("-") ? term.substring(1) : term;
    }

    Node root() {
        return sentence.root();
    }

    Stream<Metric> definitions() {
        return metrics.stream().map(sentence.lexicon()::metric);
    }

    int groupings() {
        return dimensions.size() + (grain == null ? 0 : 1);
    }

    /** The dimension that a node names. */
    String dimensionAt(Node node) {
        List<String> named =
                sentence
                        .names(node, node.is("dimensions") ? Name.PluralDimension.class : Name.SingularDimension.class)
                        .stream()
                        .map(Name.OfDimension::dimension)
                        .toList();
        return pickDimension(node, named);
    }

    String pickDimension(Node words, List<String> candidates) {
        return choices.pick(
                sentence.typed(words),
                candidates,
                name -> "the " + Vocabulary.labelOf(sentence.lexicon().dimension(name)));
    }

    void assume(Node words, String meaning) {
        assume("\"" + sentence.typed(words) + "\" was read as " + meaning + ".");
    }

    void assume(String assumption) {
        assumptions.add(assumption);
    }

    void doubt(Node words) {
        doubts.add(new Doubt(words, null));
    }

    void doubt(Node words, String why) {
        doubts.add(new Doubt(words, why));
    }

    /** Doubts every node but the first, where a query has room for one. */
    void doubtExtras(List<Node> nodes, String why) {
        nodes.stream().skip(1).forEach(extra -> doubt(extra, why));
    }

    Reading reading() {
        var query = new MetricQuery(
                List.copyOf(metrics),
                List.copyOf(dimensions),
                grain == null ? null : Words.of(grain),
                List.copyOf(filters),
                period,
                compare,
                List.copyOf(orderBy),
                limit);
        List<String> chosen = choices.made().stream()
                .map(made -> "\"" + made.phrase() + "\" as " + made.meaning())
                .distinct()
                .toList();
        return new Reading(query, List.copyOf(assumptions), List.copyOf(doubts), chosen);
    }
}
