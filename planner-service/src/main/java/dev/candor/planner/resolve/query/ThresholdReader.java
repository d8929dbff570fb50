package dev.candor.planner.resolve.query;

import dev.candor.contract.Metric;
import dev.candor.message.MetricQuery.Filter;
import dev.candor.planner.resolve.grammar.Node;
import java.math.BigDecimal;
import java.util.List;

/** Reads conditions on a metric's value. They choose among the answer's rows, never among the rows behind it. */
final class ThresholdReader {
    private final Draft draft;
    private final MetricReader metrics;

    ThresholdReader(Draft draft, MetricReader metrics) {
        this.draft = draft;
        this.metrics = metrics;
    }

    void read() {
        List<Node> conditions = draft.sentence.clauses("threshold");
        if (!conditions.isEmpty() && !draft.root().has("@besides")) {
            draft.filters.removeIf(earlier -> earlier.metric() != null);
        }
        for (Node condition : conditions) {
            List<Metric> subjects = metrics.in(condition);
            if (subjects.size() == 1 && aboutGroups(condition)) {
                condition.all("bound").forEach(bound -> add(bound, subjects.get(0)));
            } else {
                draft.doubt(
                        condition,
                        "A condition on a metric needs the things that it picks from, as in \"countries with revenue over 100\".");
            }
        }
    }

    /** In "orders over 20 by country" the 20 is the size of an order. */
    private boolean aboutGroups(Node condition) {
        boolean afterSubject = draft.sentence.clauses("subject", "ranking").stream()
                .anyMatch(subject -> subject.end() <= condition.start());
        boolean afterBreakdown = draft.sentence.clauses("breakdown").stream()
                .anyMatch(breakdown -> breakdown.end() <= condition.start());
        boolean stated = draft.root().has("@stated");
        return draft.groupings() > 0 && (afterSubject || (stated && (afterBreakdown || draft.followUp)));
    }

    private void add(Node bound, Metric metric) {
        List<Node> ends = bound.all("least", "greatest");
        for (Node end : ends.isEmpty() ? List.of(bound) : ends) {
            String operator =
                    end.first("@gt", "@gte", "@lt", "@lte").flatMap(Node::mark).orElseThrow();
            Object number = Numbers.plain(quantity(end.first("quantity").orElseThrow()));
            draft.filters.add(new Filter(null, metric.name(), operator, List.of(number)));
            if (ends.isEmpty() && operator.startsWith("lt")) {
                RankingReader.noteEmptyGroups(draft);
            }
        }
        if (ends.stream().map(end -> end.has("scale")).distinct().count() > 1) {
            draft.doubt(bound, "Write both ends of the range in full.");
        } else if (!ends.isEmpty()) {
            draft.assume(bound, "including both ends");
        }
    }

    private BigDecimal quantity(Node quantity) {
        BigDecimal amount =
                draft.sentence.number(quantity.first("amount", "spelled").orElseThrow());
        return quantity.first("scale")
                .flatMap(Node::mark)
                .map(BigDecimal::new)
                .map(amount::multiply)
                .orElse(amount);
    }
}
