package dev.candor.planner.resolve.query;

import dev.candor.contract.Grain;
import dev.candor.planner.resolve.grammar.Node;
import java.util.List;
import java.util.stream.Stream;

/** Reads what the answer has a row for: dimensions, and a grain of time. */
final class GroupingReader {
    private final Draft draft;

    GroupingReader(Draft draft) {
        this.draft = draft;
    }

    void read() {
        List<Node> groups = draft.root().all("group").stream()
                .map(group -> group.children().get(0))
                .toList();
        reviseEarlier(!groups.isEmpty() || draft.root().has("frequency", "trend"));
        readDimensions(groups.stream()
                .filter(group -> group.is("dimension") || group.is("dimensions"))
                .toList());
        readGrain(Stream.concat(
                        groups.stream().filter(group -> group.is("grain") || group.is("grains")),
                        draft.root().all("frequency").stream())
                .toList());
        List<Node> subjects = draft.sentence.clauses("subject", "ranking");
        draft.doubtExtras(subjects, "A question can list one kind of thing.");
        // A dimension's name alone asks for nothing: "revenue country", "which countries had revenue".
        if (!draft.root().has("superlative", "sorting", "threshold", "@highest", "@lowest")) {
            subjects.forEach(draft::doubt);
        }
    }

    /** After "by month", "by country instead" has no months, and "the total" may have none. */
    private void reviseEarlier(boolean regrouped) {
        Node root = draft.root();
        if (regrouped && root.has("@instead") && draft.groupings() == 1) {
            draft.grain = null;
            forgetDimensions();
        } else if (!regrouped && root.has("@total", "@together") && draft.groupings() > 0) {
            draft.doubt(root, "It is not clear whether the earlier question's breakdown stays.");
        }
    }

    private void forgetDimensions() {
        draft.orderBy.removeIf(term -> draft.dimensions.contains(Draft.orderedBy(term)));
        draft.dimensions.clear();
    }

    private void readDimensions(List<Node> named) {
        if (named.isEmpty()) {
            return;
        }
        if (!draft.root().has("@besides")) {
            forgetDimensions();
        }
        for (Node node : named) {
            String dimension = draft.dimensionAt(node);
            if (!draft.dimensions.contains(dimension)) {
                draft.dimensions.add(dimension);
                // After "revenue in Brazil", "and by country?" asks for every country.
                draft.filters.removeIf(filter -> dimension.equals(filter.dimension()) && "in".equals(filter.op()));
            }
        }
    }

    private void readGrain(List<Node> named) {
        if (named.stream().map(Node::mark).distinct().count() > 1) {
            draft.doubtExtras(named, "A question can have one length of period.");
        }
        if (named.isEmpty()) {
            draft.root().first("trend").ifPresent(trend -> {
                draft.grain = Grain.MONTH;
                draft.assume(trend, "month by month");
            });
        } else {
            draft.grain = Draft.grainNamed(named.get(0).mark().orElseThrow());
        }
    }
}
