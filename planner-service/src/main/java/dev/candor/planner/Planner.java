package dev.candor.planner;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Contract;
import dev.candor.contract.PerProfile;
import dev.candor.message.Basis;
import dev.candor.message.Event;
import dev.candor.message.Plan;
import dev.candor.message.Question;
import dev.candor.message.Topic;
import dev.candor.message.Violation;
import dev.candor.metrics.Rulebook;
import dev.candor.model.chat.Models;
import dev.candor.planner.resolve.Resolution;
import dev.candor.planner.resolve.Resolver;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.contracts.Profiles;
import dev.candor.stage.review.Review;
import dev.candor.text.Words;
import jakarta.inject.Singleton;
import java.util.List;

/** Chooses a run's basis by rule. What the rules cannot place goes to the {@link ModelPlanner}, or is refused. */
@Singleton
final class Planner {
    enum Decider {
        CALLER,
        RULES,
        MODEL
    }

    private final Models models;
    private final Profiles profiles;
    private final PerProfile<Resolver> resolvers = new PerProfile<>(
            (contract, profile) -> new Resolver(contract, Rulebook.of(contract).metrics(), profile));

    Planner(Models models, Profiles profiles) {
        this.models = models;
        this.profiles = profiles;
    }

    Step plan(Turn turn) {
        Question question = turn.run().question();
        if (question.sql() != null) {
            return adopt(turn, Plan.callerSql(), Decider.CALLER);
        }
        if (question.metricQuery() != null) {
            List<Violation> violations = turn.rulebook().metrics().validate(turn.access(), question.metricQuery());
            return violations.isEmpty()
                    ? adopt(turn, Plan.metric(question.metricQuery(), List.of()), Decider.CALLER)
                    : Review.refuse(turn, violations);
        }
        return resolve(turn);
    }

    static Step adopt(Turn turn, Plan plan, Decider decider) {
        turn.trail().record(new Event.Planned(plan.basis(), Words.of(decider), plan.metricQuery(), plan.tables()));
        Topic next = plan.basis() == Basis.GENERATED_SQL ? Topic.MODEL_PLANS : Topic.PLANS;
        return new Step.Forward(next, turn.run().withPlan(plan));
    }

    /** What the rules make of a run's words. */
    Resolution resolution(Turn turn) {
        Question question = turn.run().question();
        String words = requireNonNull(question.question());
        return resolvers
                .get(turn.contract(), profiles.of(turn.contract()))
                .resolve(turn.access(), words, turn.run().asOf(), question.follows(), turn::seesWholeTable);
    }

    private Step resolve(Turn turn) {
        Contract contract = turn.contract();
        Resolution resolution = resolution(turn);
        if (resolution instanceof Resolution.Verified verified) {
            String name =
                    contract.verifiedQueries().get(verified.index()).questions().get(0);
            return adopt(turn, Plan.verified(name, verified.params()), Decider.RULES);
        }
        if (resolution instanceof Resolution.Measured measured) {
            return adopt(turn, Plan.metric(measured.query(), measured.assumptions()), Decider.RULES);
        }
        if (resolution instanceof Resolution.Refused refused) {
            return turn.refuse(refused.refusal());
        }
        return models.any()
                ? new Step.Forward(Topic.MODEL_QUESTIONS, turn.run())
                : turn.refuse(((Resolution.Unplaced) resolution).withoutModel());
    }
}
