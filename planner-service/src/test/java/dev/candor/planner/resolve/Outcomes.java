package dev.candor.planner.resolve;

import static java.util.Objects.requireNonNullElse;

import dev.candor.message.MetricQuery;
import dev.candor.message.Refusal;
import dev.candor.text.Words;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A resolution on one line, as the question files write it. */
final class Outcomes {
    private Outcomes() {}

    static String of(Resolution resolution) {
        if (resolution instanceof Resolution.Measured measured) {
            return of(measured.query());
        }
        if (resolution instanceof Resolution.Verified verified) {
            return "verified " + verified.index() + (verified.params().isEmpty() ? "" : " " + verified.params());
        }
        return (resolution instanceof Resolution.Refused ? "refused " : "unplaced ")
                + Words.of(refusal(resolution).reason());
    }

    static Refusal refusal(Resolution resolution) {
        return resolution instanceof Resolution.Refused refused
                ? refused.refusal()
                : ((Resolution.Unplaced) resolution).withoutModel();
    }

    static String of(MetricQuery query) {
        var parts = new StringJoiner("; ");
        add(parts, "", String.join(", ", query.metrics()));
        add(parts, "by ", String.join(", ", query.dimensions()));
        add(parts, "per ", query.grain());
        for (MetricQuery.Filter filter : query.filters()) {
            String values = filter.values().stream().map(String::valueOf).collect(Collectors.joining("|"));
            parts.add(requireNonNullElse(filter.dimension(), filter.metric()) + " " + filter.op() + " " + values);
        }
        if (query.time() != null) {
            parts.add(Objects.toString(query.time().from(), "") + ".."
                    + Objects.toString(query.time().before(), ""));
        }
        add(parts, "vs ", query.compare());
        add(parts, "order ", String.join(", ", query.orderBy()));
        add(parts, "limit ", query.limit());
        return parts.toString();
    }

    private static void add(StringJoiner parts, String label, Object part) {
        if (part != null && !part.toString().isEmpty()) {
            parts.add(label + part);
        }
    }
}
