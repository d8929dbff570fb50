package dev.candor.planner.resolve.query;

import dev.candor.message.MetricQuery;
import dev.candor.planner.resolve.grammar.Node;
import java.util.List;

/**
 * One way to read a question. Its query means what was asked only if there are no doubts.
 *
 * @param chosen what each ambiguous phrase was taken for
 */
public record Reading(MetricQuery query, List<String> assumptions, List<Doubt> doubts, List<String> chosen) {
    /** A reading that got nowhere. */
    public static Reading doubted(Node words, String why) {
        var nothing = new MetricQuery(List.of(), List.of(), null, List.of(), null, null, List.of(), null);
        return new Reading(nothing, List.of(), List.of(new Doubt(words, why)), List.of());
    }
}
