package dev.candor.planner.resolve.query;

import dev.candor.contract.Metric;
import dev.candor.planner.resolve.grammar.Node;
import dev.candor.planner.resolve.names.Name;
import dev.candor.planner.resolve.names.Sentence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads which metrics a question names. */
final class MetricReader {
    private final Draft draft;
    private final Sentence sentence;
    private final Map<Node, Metric> mentioned = new LinkedHashMap<>();
    private final Set<Node> usedTails = new HashSet<>();

    MetricReader(Draft draft) {
        this.draft = draft;
        this.sentence = draft.sentence;
    }

    void read() {
        List<Node> mentions = draft.root().all("mention");
        mentions.forEach(mention -> identify(mention).ifPresent(metric -> mentioned.put(mention, metric)));
        sentence.clauses("metric_tail").stream()
                .filter(tail -> !usedTails.contains(tail))
                .forEach(this::checkLoneTail);
        sentence.clauses("metric_tail").forEach(this::checkIsNoState);
        checkScopes(mentions);
        checkAttachments();
        List<String> measured = namesIn(sentence.clauses("measure"));
        List<String> ranked = namesIn(sentence.clauses("ranking", "superlative", "sorting"));
        boolean replaces = !measured.isEmpty() || !draft.metrics.containsAll(ranked);
        if (replaces && !draft.root().has("@besides")) {
            forgetEarlierMetrics();
        }
        Stream.of(measured, ranked, namesIn(sentence.clauses("threshold")))
                .flatMap(List::stream)
                .filter(name -> !draft.metrics.contains(name))
                .forEachOrdered(draft.metrics::add);
        carryOrder();
    }

    /** The metrics that a node mentions, or is the mention of. */
    List<Metric> in(Node node) {
        return mentioned.entrySet().stream()
                .filter(mention -> node.covers(mention.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    private List<String> namesIn(List<Node> nodes) {
        return nodes.stream()
                .flatMap(node -> in(node).stream())
                .map(Metric::name)
                .distinct()
                .toList();
    }

    private Optional<Metric> identify(Node mention) {
        Node words = mention.first("metric", "singular_metric").orElseThrow();
        List<String> candidates = joinedToTails(words);
        if (candidates.isEmpty()) {
            candidates =
                    sentence
                            .names(words, words.is("metric") ? Name.WholeMetric.class : Name.SingularMetric.class)
                            .stream()
                            .map(Name.OfMetric::metric)
                            .toList();
        }
        if (candidates.isEmpty()) {
            draft.doubt(words);
            return Optional.empty();
        }
        List<Metric> metrics =
                candidates.stream().distinct().map(sentence.lexicon()::metric).toList();
        Metric metric = draft.choices.pick(sentence.typed(words), metrics, Metric::label);
        mention.first("restated").ifPresent(second -> checkRestates(second, metric));
        return Optional.of(metric);
    }

    /** "Sales revenue" names one metric twice, and "sales orders" is something else. */
    private void checkRestates(Node second, Metric metric) {
        if (!sentence.names(second, Name.WholeMetric.class).contains(new Name.WholeMetric(metric.name()))) {
            draft.doubt(second);
        }
    }

    private List<String> joinedToTails(Node words) {
        List<String> metrics = new ArrayList<>();
        for (Name.MetricHead head : sentence.names(words, Name.MetricHead.class)) {
            for (Node tail : sentence.clauses("metric_tail")) {
                if (sentence.names(tail, Name.MetricTail.class)
                        .contains(new Name.MetricTail(head.metric(), head.tail()))) {
                    usedTails.add(tail);
                    metrics.add(head.metric());
                }
            }
        }
        return metrics;
    }

    /** A tail with no head still fits if it only repeats the metric: "support tickets opened". */
    private void checkLoneTail(Node tail) {
        List<String> names = mentioned.values().stream().map(Metric::name).toList();
        if (sentence.names(tail, Name.MetricTail.class).stream()
                .noneMatch(repeated -> names.contains(repeated.metric()))) {
            draft.doubt(tail);
        }
    }

    /** "How many tickets did we open" is tickets opened, and "how many tickets are open" is not. */
    private void checkIsNoState(Node tail) {
        String key = sentence.text().key(tail.start(), tail.end());
        boolean asWritten = sentence.names(tail, Name.MetricTail.class).stream()
                .anyMatch(named -> named.tail().equals(key));
        if (!asWritten && sentence.reads("state", tail) && !draft.root().has("@acted")) {
            draft.doubt(tail, "It may ask how things stand now, and the metric counts what happened.");
        }
    }

    /** A query has one period and one set of filters, so none may belong to just some of its metrics. */
    private void checkScopes(List<Node> mentions) {
        String why = "Every metric of a question takes the same period, filters and breakdown.";
        List<Node> lists = sentence.clauses("measure");
        draft.doubtExtras(lists, why);
        for (Node list : lists) {
            if (namesIn(List.of(list)).size() < in(list).size()) {
                draft.doubt(list, why);
            }
        }
        if (mentions.size() > 1) {
            boolean contrasted = mentions.stream().skip(1).anyMatch(mention -> mention.has("@total"));
            mentions.stream()
                    .skip(contrasted || lists.isEmpty() ? 0 : 1)
                    .filter(mention -> mention.has("when", "including", "excluding", "frequency"))
                    .forEach(mention -> draft.doubt(mention, why));
        }
    }

    /** In "countries that have buyers with over 5 orders" the condition is on each buyer, which no metric query can say. */
    private void checkAttachments() {
        List<Node> clauses =
                sentence.clauses("measure", "sorting", "superlative", "threshold", "subject", "ranking", "breakdown");
        for (int at = 1; at < clauses.size(); at++) {
            Node before = clauses.get(at - 1);
            boolean namesThings = before.is("measure")
                    || (!before.is("threshold") && in(before).stream().anyMatch(draft.catalog::countable));
            if (namesThings
                    && (clauses.get(at).is("threshold") || clauses.get(at).is("superlative"))) {
                draft.doubt(
                        clauses.get(at),
                        "It picks among the rows behind a metric, and not among the rows of the answer.");
            }
        }
    }

    private void forgetEarlierMetrics() {
        if (draft.filters.stream().anyMatch(filter -> filter.metric() != null)) {
            draft.doubt(draft.root(), "The earlier question's condition is on the metric that this one replaces.");
        }
        draft.metrics.clear();
    }

    /** An earlier ranking moves to the metric that took the ranked one's place. */
    private void carryOrder() {
        draft.orderBy.replaceAll(term -> {
            String name = Draft.orderedBy(term);
            boolean gone =
                    draft.sentence.lexicon().access().contract().metrics().containsKey(name)
                            && !draft.metrics.contains(name);
            return gone && !draft.metrics.isEmpty() ? term.replace(name, draft.metrics.get(0)) : term;
        });
    }
}
