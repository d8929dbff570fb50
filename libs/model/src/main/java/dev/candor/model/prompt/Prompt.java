package dev.candor.model.prompt;

import dev.candor.message.Json;
import dev.candor.message.Question;
import dev.candor.message.Refusal;
import dev.candor.model.chat.Conversation;
import dev.candor.model.context.Briefing;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A question with its briefing. */
public record Prompt(Briefing briefing, String question, Question.@Nullable Follows follows) {

    /** The briefing's stable part leads, so that a plan and both drafts share a prefix in the provider's cache. */
    public Conversation instructed(String instructions) {
        return Conversation.of(
                briefing.stable() + "\n" + instructions, briefing.particular() + earlier() + "\nQuestion: " + question);
    }

    /** The refusal for a query that answers with something other than a term in the question, if it does. */
    public Optional<Refusal> refusalOfStandIn(Collection<?> comparedValues) {
        List<String> terms = UnknownTerms.in(question, briefing.stable() + briefing.particular() + comparedValues);
        return terms.isEmpty() ? Optional.empty() : Optional.of(lacking(terms));
    }

    public static Refusal lacking(List<String> missing) {
        String what = missing.isEmpty() ? "What this question needs" : "\"" + String.join("\", \"", missing) + "\"";
        String message = what + (missing.size() > 1 ? " are" : " is") + " not in the contract.";
        return new Refusal(
                Refusal.Reason.INSUFFICIENT_CONTEXT, message, missing, List.of(), List.of(), null, List.of());
    }

    private String earlier() {
        if (follows == null) {
            return "";
        }
        var withoutRunId =
                new Question.Follows(null, follows.question(), follows.metricQuery(), follows.sql(), follows.params());
        return "\nThe question follows up on this earlier one: " + Json.text(withoutRunId) + "\n";
    }
}
