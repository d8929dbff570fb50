package dev.candor.planner;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.message.Answer;
import dev.candor.message.Caller;
import dev.candor.message.Event;
import dev.candor.message.Failure;
import dev.candor.message.Question;
import dev.candor.message.QuestionReader;
import dev.candor.message.Run;
import dev.candor.message.Tenants;
import dev.candor.message.Topic;
import dev.candor.stage.Arrival;
import dev.candor.stage.StageSettings;
import dev.candor.stage.Step;
import dev.candor.stage.Trail;
import dev.candor.stage.Turn;
import dev.candor.stage.bus.Lane;
import dev.candor.stage.contracts.Contracts;
import dev.candor.stage.loop.Stage;
import dev.candor.text.Suggestions;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens a run for everything that arrives, a question or not, and hands the questions to the {@link Planner}. */
@Singleton
final class Reception {

    private static final String OUTDATED_CONTRACT =
            "The contract's latest edit has errors and is not in force. `candor check` lists them.";

    private final Contracts contracts;
    private final Planner planner;
    private final Declarations declarations;
    private final Map<String, Caller> tenants;

    Reception(Contracts contracts, Planner planner, PlannerSettings settings, StageSettings shared) {
        this.contracts = contracts;
        this.planner = planner;
        this.declarations = new Declarations(
                settings.objective().orElse(null), settings.scope().orElse(List.of()));
        this.tenants = shared.tenants().map(Tenants::parse).orElse(Map.of());
    }

    void start(@Observes StartupEvent startup, Stage stage, ModelPlanner modelPlanner) {
        stage.openQuestions(null, Caller.ANONYMOUS, this::open);
        tenants.forEach((tenant, caller) -> stage.openQuestions(tenant, caller, this::open));
        stage.openRequests(this::open);
        stage.serve(Topic.MODEL_QUESTIONS, Lane.ASKING_A_MODEL, modelPlanner::plan);
    }

    private Step open(Arrival arrival, Trail trail) {
        if (arrival.reading() instanceof QuestionReader.Invalid invalid) {
            trail.record(opened(arrival, Question.NONE, null, declarations.of(null)));
            return failed(arrival, new Failure(Failure.Reason.INVALID_QUESTION, invalid.message()));
        }
        var valid = (QuestionReader.Valid) arrival.reading();
        Question question = valid.question();
        Declarations.Declared declared = declarations.of(question.declaration());
        Contract contract = contractFor(question);
        trail.record(opened(arrival, question, contract, declared));
        if (contract == null) {
            return failed(arrival, noContract(question.contract(), arrival.caller()));
        }
        var run = new Run(
                arrival.runId(),
                arrival.route(),
                arrival.caller(),
                question,
                contract.name(),
                asOf(arrival, question, contract),
                arrival.askedAt(),
                Stream.of(valid.warnings(), declared.warnings(), warningsAbout(contract))
                        .flatMap(List::stream)
                        .toList(),
                null,
                List.of());
        return Turn.offer(run, contract, trail, planner::plan);
    }

    /** Whoever has just marked a column as sensitive must learn that it is still served. */
    private List<String> warningsAbout(Contract contract) {
        return contracts.isOutdated(contract.name()) ? List.of(OUTDATED_CONTRACT) : List.of();
    }

    /** A question that names no contract means the only one, which is unsure while another's file is broken. */
    private @Nullable Contract contractFor(Question question) {
        Map<String, Contract> all = contracts.all();
        if (question.contract() != null) {
            return all.get(question.contract());
        }
        return all.size() == 1 && !contracts.anyUnloaded()
                ? all.values().iterator().next()
                : null;
    }

    private Failure noContract(@Nullable String wanted, Caller caller) {
        if (contracts.anyUnloaded() || contracts.all().isEmpty()) {
            return new Failure(
                    Failure.Reason.CONTRACT_UNAVAILABLE,
                    "No loaded contract is sure to be the one meant, because a contract's file is broken or missing."
                            + " `candor check` lists its errors.");
        }
        List<String> names = contracts.all().values().stream()
                .filter(contract -> Access.of(contract, caller).isPresent())
                .map(Contract::name)
                .toList();
        String message = wanted == null
                ? "There are several contracts, so the question must name its `contract`." + Suggestions.hint("", names)
                : "There is no contract named `" + wanted + "`." + Suggestions.hint(wanted, names);
        return new Failure(Failure.Reason.INVALID_QUESTION, message);
    }

    private static LocalDate asOf(Arrival arrival, Question question, Contract contract) {
        return requireNonNullElse(question.asOf(), LocalDate.ofInstant(arrival.askedAt(), contract.timezone()));
    }

    private static Step failed(Arrival arrival, Failure failure) {
        return new Step.End(
                Answer.failedToOpen(arrival.runId(), arrival.reading().correlationId(), failure));
    }

    private static Event opened(
            Arrival arrival, Question question, @Nullable Contract contract, Declarations.Declared declared) {
        Optional<Contract> known = Optional.ofNullable(contract);
        return new Event.RunOpened(
                arrival.caller().id(),
                known.flatMap(found -> Access.of(found, arrival.caller()))
                        .map(access -> access.role().name())
                        .orElse(null),
                question.agentId(),
                known.map(Contract::name).orElse(null),
                known.map(Contract::version).orElse(null),
                question.question(),
                question.metricQuery(),
                question.sql(),
                known.map(found -> asOf(arrival, question, found)).orElse(null),
                declared.declaration() != null,
                declared.declaration(),
                question.follows() == null ? null : question.follows().runId());
    }
}
