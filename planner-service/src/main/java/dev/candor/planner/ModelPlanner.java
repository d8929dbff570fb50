package dev.candor.planner;

import dev.candor.contract.Table;
import dev.candor.message.MetricQuery;
import dev.candor.message.Plan;
import dev.candor.message.Violation;
import dev.candor.model.chat.Conversation;
import dev.candor.model.chat.Models;
import dev.candor.model.prompt.Corrections;
import dev.candor.model.prompt.Prompt;
import dev.candor.model.prompt.Prompts;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.review.Review;
import dev.candor.text.Resources;
import jakarta.inject.Singleton;
import java.util.List;

/** Asks a model for a plan, and trusts its choice no more than a caller's. */
@Singleton
final class ModelPlanner {
    private static final String INSTRUCTIONS = Resources.text(ModelPlanner.class, "plan.md");
    private static final String CHOSEN_BY_MODEL =
            "A model chose this metric, and its filters, for the question's wording.";
    private static final int MOST_CORRECTIONS = 2;

    private final Models models;
    private final Prompts prompts;

    ModelPlanner(Models models, Prompts prompts) {
        this.models = models;
        this.prompts = prompts;
    }

    Step plan(Turn turn) {
        Prompt prompt = prompts.about(turn, List.of());
        return ask(turn, prompt, prompt.instructed(INSTRUCTIONS), 0);
    }

    private Step ask(Turn turn, Prompt prompt, Conversation conversation, int corrections) {
        return new Step.Later(models.forPlans()
                .ask(conversation, PlanForm.of(prompt.question()), turn.trail(), turn.deadline())
                .map(reply -> weigh(reply, turn, prompt, conversation, corrections)));
    }

    private Step weigh(PlanReply reply, Turn turn, Prompt prompt, Conversation conversation, int corrections) {
        if (reply instanceof PlanReply.Refuse refuse) {
            return turn.refuse(ModelRefusals.word(refuse, turn.access()));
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
                Corrections.of(violations, turn.access())
                        + "Correct it, or decide on sql, or refuse. Never swap in something that was not asked for.");
        return ask(turn, prompt, corrected, corrections + 1);
    }

    private static Step measure(Turn turn, Prompt prompt, MetricQuery query) {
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
                .flatMap(name -> ModelRefusals.visibleTable(name, turn.access()).stream())
                .map(Table::name)
                .distinct()
                .toList();
        return Planner.adopt(turn, Plan.generated(tables), Planner.Decider.MODEL);
    }
}
