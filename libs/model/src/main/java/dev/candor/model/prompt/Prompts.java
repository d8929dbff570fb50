package dev.candor.model.prompt;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.PerProfile;
import dev.candor.message.Event;
import dev.candor.message.Question;
import dev.candor.model.context.Audience;
import dev.candor.model.context.Briefer;
import dev.candor.model.context.Briefing;
import dev.candor.stage.Turn;
import dev.candor.stage.contracts.Profiles;
import jakarta.inject.Singleton;
import java.util.List;

/** Puts together what a model is told about a run. */
@Singleton
public final class Prompts {
    private final Profiles profiles;
    private final PerProfile<Briefer> briefers = new PerProfile<>(Briefer::new);

    Prompts(Profiles profiles) {
        this.profiles = profiles;
    }

    /** Briefs on the run's question and the given tables, and records what was shown. */
    public Prompt about(Turn turn, List<String> tables) {
        Question question = turn.run().question();
        String words = requireNonNull(question.question());
        Question.Follows follows = question.follows();
        String topic = follows == null || follows.question() == null ? words : follows.question() + "\n" + words;
        var audience =
                new Audience(turn.access(), turn.rulebook().metrics().offeredTo(turn.access()), turn::seesWholeTable);
        Briefing briefing = briefers.get(turn.contract(), profiles.of(turn.contract()))
                .brief(audience, topic, turn.run().asOf(), tables);
        turn.trail().record(new Event.Context(briefing.tables(), briefing.metrics(), briefing.estimatedTokens()));
        return new Prompt(briefing, words, follows);
    }
}
