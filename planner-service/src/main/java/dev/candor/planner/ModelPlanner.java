package dev.candor.planner;

import dev.candor.contract.Table;
import dev.candor.message.MetricQuery;
import dev.candor.message.Plan;
import dev.candor.message.Refusal;
import dev.candor.message.Violation;
import dev.candor.model.chat.Conversation;
import dev.candor.model.chat.Models;
import dev.candor.model.prompt.ContractNames;
import dev.candor.model.prompt.Corrections;
import dev.candor.model.prompt.ModelRefusals;
import dev.candor.model.prompt.Prompt;
import dev.candor.model.prompt.Prompts;
import dev.candor.planner.resolve.Resolution;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.review.Review;
import dev.candor.text.Resources;
import jakarta.inject.Singleton;
import java.util.List;

/** Asks a model for a plan, and trusts its choice no more than a caller's. */
@Singleton
final class ModelPlanner {
    private static final String OPENING = Resources.text(ModelPlanner.class, "plan.md");
    private static final String BY_METRIC = Resources.text(ModelPlanner.class, "plan-metric.md");
    private static final String BY_SQL = Resources.text(ModelPlanner.class, "plan-sql.md");
    private static final String CHOSEN_BY_MODEL =
            "A model chose this metric, and its filters, for the question's wording.";
    private static final Refusal CUT_SHORT = Refusal.of(
            Refusal.Reason.UNVERIFIED,
            "The model chose a metric query that leaves out part of the question. Try the contract's own words.");
    private static final int MOST_CORRECTIONS = 2;

    private final Models models;
    private final Prompts prompts;
    private final Planner rules;

    ModelPlanner(Models models, Prompts prompts, Planner rules) {
        this.models = models;
        this.prompts = prompts;
        this.rules = rules;
    }

    Step plan(Turn turn) {
        Prompt prompt = prompts.about(turn, List.of());
        String byMetric = prompt.briefing().metrics().isEmpty() ? "" : BY_METRIC;
        return ask(turn, prompt, prompt.instructed(OPENING + byMetric + BY_SQL), 0);
    }

    private Step ask(Turn turn, Prompt prompt, Conversation conversation, int corrections) {
        return new Step.Later(models.forPlans()
                .ask(conversation, PlanForm.of(prompt.question()), turn.trail(), turn.deadline())
                .map(reply -> weigh(reply, turn, prompt, conversation, corrections)));
    }

    private Step weigh(PlanReply reply, Turn turn, Prompt prompt, Conversation conversation, int corrections) {
        if (reply instanceof PlanReply.Refuse refuse) {
            return turn.refuse(refusal(turn, refuse));
        }
        if (reply instanceof PlanReply.WriteSql sql) {
            return generate(turn, sql.tables());
        }
        MetricQuery query = ((PlanReply.Measure) reply).query();
        List<Violation> violations = turn.rulebook().metrics().validate(turn.access(), query);
        if (violations.isEmpty()) {
            return measure(turn, prompt, query);
        }
        if (corrections == MOST_CORRECTIONS || Review.beyondRepair(violations)) {
            return Review.refuse(turn, violations);
        }
        Conversation corrected = conversation.correcting(
                PlanForm.asReply(query),
                new Corrections(turn.access()).of(violations)
                        + "Correct it, or decide on sql, or refuse. Never swap in something that was not asked for.");
        return ask(turn, prompt, corrected, corrections + 1);
    }

    /** The rules read too little to refuse such a question alone, but are better at naming protected data. */
    private Refusal refusal(Turn turn, PlanReply.Refuse reply) {
        Refusal byModel = new ModelRefusals(turn.access()).word(reply.reason(), reply.missing(), reply.readings());
        if (!protects(byModel) && rules.resolution(turn) instanceof Resolution.Unplaced unplaced) {
            Refusal byRules = unplaced.withoutModel();
            return protects(byRules) ? byRules : byModel;
        }
        return byModel;
    }

    private static boolean protects(Refusal refusal) {
        return refusal.reason() == Refusal.Reason.PII || refusal.reason() == Refusal.Reason.UNCERTIFIED;
    }

    /** No second draft checks a metric query, so one that drops part of the question gives way to two that do. */
    private Step measure(Turn turn, Prompt prompt, MetricQuery query) {
        if (rules.resolution(turn) instanceof Resolution.Unplaced unplaced && unplaced.isCutShortBy(query)) {
            return turn.access().role().freeSql() ? generate(turn, List.of()) : turn.refuse(CUT_SHORT);
        }
        List<Object> values = query.filters().stream()
                .flatMap(filter -> filter.values().stream())
                .toList();
        return prompt.refusalOfStandIn(values)
                .map(turn::refuse)
                .orElseGet(
                        () -> Planner.adopt(turn, Plan.metric(query, List.of(CHOSEN_BY_MODEL)), Planner.Decider.MODEL));
    }

    /** The tables only steer the briefing, so names that the caller has no table for are passed over. */
    private static Step generate(Turn turn, List<String> named) {
        if (!turn.access().role().freeSql()) {
            return Review.refuse(turn, List.of(Review.noFreeSql()));
        }
        List<String> tables = named.stream()
                .flatMap(name -> new ContractNames(turn.access()).table(name).stream())
                .map(Table::name)
                .distinct()
                .toList();
        return Planner.adopt(turn, Plan.generated(tables), Planner.Decider.MODEL);
    }
}
