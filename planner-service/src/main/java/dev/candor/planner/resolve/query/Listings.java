package dev.candor.planner.resolve.query;

import dev.candor.planner.resolve.grammar.Node;
import java.util.List;
import java.util.stream.IntStream;

/** Tells a request for the rows behind a count from one for the count: "show the orders" is not "how many orders". */
final class Listings {
    private static final String WHY =
            "It may ask for a list, and a metric is a number. For the number, ask \"how many\".";

    private final Draft draft;
    private final Node root;

    Listings(Draft draft) {
        this.draft = draft;
        this.root = draft.root();
    }

    void check() {
        boolean asksWho = root.has("@who") && !root.has("ranking", "subject");
        boolean asksForNumbers = root.has("@count", "group", "frequency");
        List<Node> requests = draft.sentence.clauses("request");
        Node request = requests.isEmpty() ? root : requests.get(0);
        if (asksWho || (!asksForNumbers && (lists() || (showsThings() && particular())))) {
            draft.doubt(request, WHY);
        } else if (!asksForNumbers && showsThings()) {
            draft.assume(request, "asking how many, and not for a list");
        }
    }

    private boolean lists() {
        return root.has("@list") && draft.definitions().anyMatch(draft.catalog::countable);
    }

    /** "Show" suits a number too, so it counts only when all that is named are things and nothing else asks for one. */
    private boolean showsThings() {
        boolean numeric = draft.groupings() > 0 || root.has("@total", "@figure", "trend", "comparison");
        return root.has("@show", "@particular") && !numeric && root.has("metric") && namesOnlyThings();
    }

    /** "The orders" and "orders that shipped" are certain rows, where bare "orders" is the metric. */
    private boolean particular() {
        int name = root.all("metric").get(0).start();
        return root.has("@particular")
                || IntStream.range(0, name)
                        .anyMatch(at -> draft.sentence.match("definite", at).isPresent());
    }

    private boolean namesOnlyThings() {
        boolean counts = draft.definitions()
                        .allMatch(metric -> draft.catalog.nature(metric).countsRows())
                && root.all("metric").stream().allMatch(this::plural);
        // "Tracks sold" is a sum, and still names rows.
        boolean sumsThings = draft.definitions().allMatch(draft.catalog::countable)
                && root.all("metric").stream()
                        .allMatch(words ->
                                draft.sentence.match("table", words.start()).isPresent());
        return counts || sumsThings;
    }

    /** "Buyers" are things, and "headcount" is a number. */
    private boolean plural(Node words) {
        return draft.sentence.text().tokens().subList(words.start(), words.end()).stream()
                .anyMatch(token -> token.key().endsWith("s"));
    }
}
