package dev.candor.stage.telemetry;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Contract;
import dev.candor.contract.Table;
import dev.candor.message.Answer;
import dev.candor.message.Basis;
import dev.candor.message.Draft;
import dev.candor.message.Event;
import dev.candor.message.Failure;
import dev.candor.message.Refusal;
import dev.candor.message.Topic;
import dev.candor.message.ViolationCode;
import dev.candor.stage.contracts.Contracts;
import dev.candor.text.Words;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What runs did and how they ended. Each label's values come from an enum or a contract, never from a question or a
 * caller. Counters start at zero wherever their labels are known beforehand, since {@code rate()} misses the step from
 * nothing to one.
 */
@Singleton
public final class RunMeters {
    private static final String NONE = "none";
    private static final Duration[] BUCKETS = IntStream.of(1, 5, 10, 25, 50, 100, 250, 1000, 2500, 10_000, 60_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final MeterRegistry registry;
    private final Contracts contracts;

    RunMeters(MeterRegistry registry, Contracts contracts) {
        this.registry = registry;
        this.contracts = contracts;
        startAtZero();
        contracts.onEachLoad(contract -> startRunsAtZero(contract.name()));
    }

    /** The time that a stage takes over a record of the topic, publishing included. */
    public Timer hop(Topic topic) {
        return timer("candor.hop", Tags.of("topic", topic.id()));
    }

    public void recorded(Event event) {
        if (event instanceof Event.Judged verdict) {
            verdict.violations()
                    .forEach(violation -> violations(violation.code()).increment());
        } else if (event instanceof Event.Drafted draft && draft.repair() > 0) {
            repairs().increment();
        } else if (event instanceof Event.ModelTurn turn) {
            tokens(turn.purpose(), "input").increment(requireNonNullElse(turn.inputTokens(), 0));
            tokens(turn.purpose(), "output").increment(requireNonNullElse(turn.outputTokens(), 0));
        }
    }

    /** {@code drafts} are those that the run held when it reached this stage. */
    public void ended(Answer answer, List<Draft> drafts, Duration sinceAsked) {
        String contract = requireNonNullElse(answer.contract(), NONE);
        runs(contract, answer.status(), answer.reasonCode().orElse(NONE)).increment();
        runTime(answer.basis() == null ? NONE : Words.of(answer.basis())).record(sinceAsked);
        if (drafts.stream().anyMatch(draft -> draft.repairs() > 0)) {
            repairedRuns(answer.status()).increment();
        }
        if (drafts.size() > 1 && drafts.stream().noneMatch(Draft::rejected)) {
            countComparison(answer);
        }
        Refusal refusal = answer.refusal();
        if (refusal != null) {
            contracts.find(contract).ifPresent(known -> countSubjects(known, refusal));
        }
    }

    /** Drafts with no fault are unverified only because their results differ. */
    private void countComparison(Answer answer) {
        Refusal refusal = answer.refusal();
        if (answer.status() == Answer.Status.ANSWERED) {
            comparisons("agreed").increment();
        } else if (refusal != null
                && refusal.reason() == Refusal.Reason.UNVERIFIED
                && refusal.violations().isEmpty()) {
            comparisons("disagreed").increment();
        }
    }

    /** These start at one, because a contract may have tens of thousands of columns. */
    private void countSubjects(Contract contract, Refusal refusal) {
        Tags tags = Tags.of("contract", contract.name(), "reason", Words.of(refusal.reason()));
        Stream.concat(refusal.subjects().stream(), refusal.missing().stream())
                .distinct()
                .filter(name -> declares(contract, name))
                .forEach(name -> registry.counter("candor.refused.subjects", tags.and("subject", name))
                        .increment());
    }

    private static boolean declares(Contract contract, String tableOrColumn) {
        int dot = tableOrColumn.lastIndexOf('.');
        Table table = dot < 0 ? null : contract.tables().get(tableOrColumn.substring(0, dot));
        return contract.tables().containsKey(tableOrColumn)
                || (table != null && table.columns().containsKey(tableOrColumn.substring(dot + 1)));
    }

    private void startAtZero() {
        startRunsAtZero(NONE);
        runTime(NONE);
        Stream.of(Basis.values()).map(Words::of).forEach(this::runTime);
        Stream.of(ViolationCode.values()).forEach(this::violations);
        Stream.of(Answer.Status.values()).forEach(this::repairedRuns);
        Stream.of("agreed", "disagreed").forEach(this::comparisons);
        repairs();
        for (String purpose : List.of("plan", "draft")) {
            tokens(purpose, "input");
            tokens(purpose, "output");
        }
    }

    private void startRunsAtZero(String contract) {
        runs(contract, Answer.Status.ANSWERED, NONE);
        Stream.of(Refusal.Reason.values()).forEach(reason -> runs(contract, Answer.Status.REFUSED, Words.of(reason)));
        Stream.of(Failure.Reason.values()).forEach(reason -> runs(contract, Answer.Status.FAILED, Words.of(reason)));
    }

    private Counter runs(String contract, Answer.Status status, String reason) {
        return registry.counter("candor.runs", "contract", contract, "status", Words.of(status), "reason", reason);
    }

    private Timer runTime(String basis) {
        return timer("candor.run", Tags.of("basis", basis));
    }

    private Counter violations(ViolationCode code) {
        return registry.counter("candor.violations", "code", Words.of(code));
    }

    private Counter repairs() {
        return registry.counter("candor.repairs");
    }

    private Counter repairedRuns(Answer.Status status) {
        return registry.counter("candor.repaired.runs", "status", Words.of(status));
    }

    private Counter comparisons(String result) {
        return registry.counter("candor.comparisons", "result", result);
    }

    private Counter tokens(String purpose, String direction) {
        return registry.counter("candor.tokens", "purpose", purpose, "direction", direction);
    }

    private Timer timer(String name, Tags tags) {
        return Timer.builder(name).tags(tags).serviceLevelObjectives(BUCKETS).register(registry);
    }
}
