package dev.candor.sink.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.sink.chain.Chain;
import dev.candor.sink.chain.Fact;
import dev.candor.sink.chain.Link;
import dev.candor.sink.chain.Outcome;
import dev.candor.text.Words;
import dev.candor.trail.Flag;
import dev.candor.trail.RunSummary;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a run's entries add up to. As JSON, it is a row of the table {@code runs}. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class RunState {
    private final String runId;
    private final Instant openedAt;
    private Instant lastAt;
    private int lastSeq;
    private String lastHash = Chain.START;

    /** Empty, and so nobody's, until the run is opened. */
    private String caller = "";

    private @Nullable String agentId;
    private @Nullable String contract;
    private @Nullable String question;
    private boolean undeclared;
    private final TreeSet<String> scope = new TreeSet<>();
    private final TreeSet<String> outsideScope = new TreeSet<>();
    private final TreeSet<String> unclassified = new TreeSet<>();
    private final TreeSet<String> openDispatches = new TreeSet<>();
    private final TreeSet<String> columns = new TreeSet<>();
    private @Nullable String status;
    private @Nullable String basis;
    private @Nullable String reason;

    private @Nullable String message;

    private final TreeSet<String> missing = new TreeSet<>();
    private final TreeSet<String> tags = new TreeSet<>();

    @JsonCreator
    RunState(@JsonProperty("run_id") String runId, @JsonProperty("opened_at") Instant openedAt) {
        this.runId = runId;
        this.openedAt = openedAt.truncatedTo(ChronoUnit.MICROS);
        this.lastAt = this.openedAt;
    }

    /** The state of a run that has these entries, of which there is at least one. */
    static RunState replay(List<Link> links) {
        var run = new RunState(links.get(0).runId(), links.get(0).fact().at());
        links.forEach(link -> run.add(link, link.fact()));
        run.retag();
        return run;
    }

    Link append(Fact fact, Chain chain) {
        Link link = chain.link(fact, lastSeq + 1, lastHash);
        add(link, fact);
        return link;
    }

    /** Retention counts from the last time that Kafka spoke of the run, even to repeat itself. */
    void heardOf(Instant at) {
        if (at.isAfter(lastAt)) {
            lastAt = at;
        }
    }

    /** Brings the tags up to date with the entries. */
    void retag() {
        tags.clear();
        tag(Facet.STATUS, status);
        tag(Facet.REASON, reason);
        tag(Facet.CONTRACT, contract);
        tag(Facet.CALLER, caller);
        flags().forEach(flag -> tag(Facet.FLAG, Words.of(flag.flag())));
        for (String column : columns) {
            tag(Facet.COLUMN, column);
            tag(Facet.COLUMN, tableOf(column));
        }
    }

    List<Flag> flags() {
        List<Flag> flags = new ArrayList<>();
        if (undeclared) {
            flags.add(new Flag(Flag.Kind.UNDECLARED, "The run declared no objective and no scope."));
        }
        flag(flags, Flag.Kind.OUTSIDE_SCOPE, "The declared scope does not name what was queried: ", outsideScope);
        flag(flags, Flag.Kind.UNCLASSIFIED, "A query was sent for data with no classification, in ", unclassified);
        flag(flags, Flag.Kind.NO_RETURN, "No return is recorded for the dispatch of ", openDispatches);
        return flags;
    }

    RunSummary summary() {
        List<Flag.Kind> flags = flags().stream().map(Flag::flag).toList();
        return new RunSummary(
                runId,
                openedAt,
                caller,
                agentId,
                contract,
                question,
                status,
                basis,
                reason,
                List.copyOf(columns),
                flags);
    }

    boolean agreesWith(RunState other) {
        return lastSeq == other.lastSeq
                && lastHash.equals(other.lastHash)
                && Objects.equals(message, other.message)
                && missing.equals(other.missing)
                && tags.equals(other.tags)
                && summary().equals(other.summary());
    }

    String runId() {
        return runId;
    }

    Instant openedAt() {
        return openedAt;
    }

    String caller() {
        return caller;
    }

    boolean ended() {
        return status != null;
    }

    Set<String> tags() {
        return Set.copyOf(tags);
    }

    private void add(Link link, Fact fact) {
        lastSeq = link.seq();
        lastHash = link.hash();
        JsonNode event = fact.event();
        switch (event.path("type").asText()) {
            case "run_opened" -> opened(event);
            case "dispatch" -> dispatched(event);
            case "return" -> openDispatches.remove(text(event.path("tool_use_id")));
            case Outcome.TYPE -> concluded(event);
            default -> {}
        }
    }

    /** A redelivered run is opened again, and its first opening stands. */
    private void opened(JsonNode event) {
        if (!caller.isEmpty()) {
            return;
        }
        caller = text(event.path("caller"));
        agentId = optional(event.path("agent_id"));
        contract = optional(event.path("contract"));
        question = optional(event.path("question"));
        undeclared = !event.path("declared").asBoolean();
        scope.addAll(texts(event.path("declaration").path("scope")));
    }

    private void dispatched(JsonNode event) {
        String system = text(event.path("target_system"));
        openDispatches.add(text(event.path("tool_use_id")));
        columns.addAll(texts(event.path("citations")));
        columns.addAll(texts(event.path("revealed")));
        if (texts(event.path("classifications")).contains("unclassified")) {
            unclassified.add(system);
        }
        boolean named =
                scope.stream().anyMatch(name -> name.equalsIgnoreCase(system) || name.equalsIgnoreCase(contract));
        if (!scope.isEmpty() && !named) {
            outsideScope.add(system);
        }
    }

    private void concluded(JsonNode event) {
        status = text(event.path("status"));
        basis = optional(event.path("basis"));
        reason = optional(event.path("reason"));
        message = optional(event.path("message"));
        columns.addAll(texts(event.path("citations")));
        texts(event.path("missing")).stream()
                .map(term -> term.strip().toLowerCase(Locale.ROOT))
                .filter(term -> !term.isEmpty())
                .forEach(missing::add);
    }

    private void tag(Facet facet, @Nullable String value) {
        if (value != null) {
            tags.add(facet.tag(value));
        }
    }

    /** A query that names no column of a table, as a count of its rows does, cites the table alone. */
    private static String tableOf(String citation) {
        int dot = citation.lastIndexOf('.');
        return dot < 0 ? citation : citation.substring(0, dot);
    }

    private static void flag(List<Flag> flags, Flag.Kind kind, String opening, Set<String> seen) {
        if (!seen.isEmpty()) {
            flags.add(new Flag(kind, opening + Words.list(seen, "and") + "."));
        }
    }

    private static String text(JsonNode value) {
        return Storable.text(value.asText());
    }

    private static @Nullable String optional(JsonNode value) {
        return value.isTextual() ? text(value) : null;
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(RunState::text).toList();
    }
}
