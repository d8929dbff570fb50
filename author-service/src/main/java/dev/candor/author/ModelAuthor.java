package dev.candor.author;

import dev.candor.message.Draft;
import dev.candor.message.Refusal;
import dev.candor.message.Topic;
import dev.candor.model.chat.Conversation;
import dev.candor.model.chat.Models;
import dev.candor.model.chat.ReplyForm;
import dev.candor.model.prompt.Corrections;
import dev.candor.model.prompt.ModelRefusals;
import dev.candor.model.prompt.Prompt;
import dev.candor.model.prompt.Prompts;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.text.Resources;
import io.smallrye.mutiny.CompositeException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks for independent drafts at the same time, each under its own instructions, and for repairs of rejected ones. */
@Singleton
final class ModelAuthor {
    private static final List<String> INSTRUCTIONS = Stream.of("first-draft.md", "second-draft.md")
            .map(name -> Resources.text(ModelAuthor.class, "draft-rules.md") + Resources.text(ModelAuthor.class, name))
            .toList();
    private static final Pattern STRING_LITERAL = Pattern.compile("'[^']*'");

    private final Models models;
    private final Prompts prompts;

    ModelAuthor(Models models, Prompts prompts) {
        this.models = models;
        this.prompts = prompts;
    }

    Step write(Turn turn) {
        Prompt prompt = prompt(turn);
        List<Uni<DraftReply>> work = IntStream.rangeClosed(1, turn.contract().drafts())
                .mapToObj(number -> ask(turn, prompt, opening(prompt, number), number, 0))
                .toList();
        return new Step.Later(atOnce(work).map(replies -> next(turn, prompt, replies)));
    }

    /** Each draft is repaired from its own violations alone, so that the two stay independent. */
    Step repair(Turn turn) {
        Prompt prompt = prompt(turn);
        List<Uni<DraftReply>> work = turn.run().drafts().stream()
                .map(draft -> draft.rejected()
                        ? ask(turn, prompt, correction(turn, prompt, draft), draft.number(), draft.repairs() + 1)
                        : Uni.createFrom().<DraftReply>item(new DraftReply.Written(draft)))
                .toList();
        return new Step.Later(atOnce(work).map(replies -> next(turn, prompt, replies)));
    }

    private Prompt prompt(Turn turn) {
        return prompts.about(turn, turn.run().chosenPlan().tables());
    }

    private Uni<DraftReply> ask(Turn turn, Prompt prompt, Conversation conversation, int number, int repairs) {
        ReplyForm<DraftReply> form = DraftForm.of(prompt.question(), number, repairs);
        return models.forDraft(number)
                .ask(conversation, form, turn.trail(), turn.deadline())
                .invoke(reply -> {
                    if (reply instanceof DraftReply.Written written) {
                        Author.record(turn, written.draft());
                    }
                });
    }

    /** One draft alone proves nothing, so the run is refused as soon as either author gives up. */
    private static Step next(Turn turn, Prompt prompt, List<DraftReply> replies) {
        List<Draft> drafts = new ArrayList<>();
        for (DraftReply reply : replies) {
            if (reply instanceof DraftReply.Lacking lacking) {
                return turn.refuse(new ModelRefusals(turn.access())
                        .word(Refusal.Reason.INSUFFICIENT_CONTEXT, lacking.missing(), List.of()));
            }
            drafts.add(((DraftReply.Written) reply).draft());
        }
        return prompt.refusalOfStandIn(comparedValues(drafts))
                .map(turn::refuse)
                .orElseGet(() -> new Step.Forward(Topic.DRAFTS, turn.run().withDrafts(drafts)));
    }

    private static List<Object> comparedValues(List<Draft> drafts) {
        List<Object> values = new ArrayList<>();
        for (Draft draft : drafts) {
            values.addAll(draft.sql().params());
            STRING_LITERAL.matcher(draft.sql().text()).results().forEach(literal -> values.add(literal.group()));
        }
        return values;
    }

    private static Conversation opening(Prompt prompt, int number) {
        return prompt.instructed(INSTRUCTIONS.get(number - 1));
    }

    /** A small model takes any way out that it is offered, so it is offered one only for what the contract lacks. */
    private static Conversation correction(Turn turn, Prompt prompt, Draft draft) {
        var corrections = new Corrections(turn.access());
        String request = corrections.wantsWhatIsMissing(draft.violations())
                ? "If the question can be answered without it, reply with a corrected draft. If not, reply with insufficient_context."
                : "Reply with a corrected draft, whose intent is read.";
        String correction = corrections.of(draft.violations()) + request;
        return opening(prompt, draft.number()).correcting(DraftForm.asReply(draft), correction);
    }

    /** Waits for all of the work even when some fails, so that every reply is in the trail before the run ends. */
    private static Uni<List<DraftReply>> atOnce(List<Uni<DraftReply>> work) {
        return Uni.join()
                .all(work)
                .andCollectFailures()
                .onFailure(CompositeException.class)
                .transform(failures -> failures.getCauses().get(0));
    }
}
