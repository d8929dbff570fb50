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

    /**
     * The briefing leads, so that a plan and both drafts share a prefix in the provider's cache. The instructions part
     * its dates from the question: a small model takes a date beside the question for one of its conditions.
     */
    public Conversation instructed(String instructions) {
        String request = briefing.matches() + earlier() + "Question: " + question;
        return Conversation.of(briefing.stable(), String.join("\n", briefing.particular(), instructions, request));
    }

    /** The refusal for a query that answers with something other than a term in the question, if it does. */
    public Optional<Refusal> refusalOfStandIn(Collection<?> comparedValues) {
        String known = briefing.stable() + briefing.particular() + briefing.matches() + comparedValues;
        List<String> terms = UnknownTerms.in(question, known);
        return terms.isEmpty() ? Optional.empty() : Optional.of(ModelRefusals.lacking(terms));
    }

    private String earlier() {
        if (follows == null) {
            return "";
        }
        var withoutRunId =
                new Question.Follows(null, follows.question(), follows.metricQuery(), follows.sql(), follows.params());
        return "The question follows up on this earlier one: " + Json.text(withoutRunId) + "\n\n";
    }
}
