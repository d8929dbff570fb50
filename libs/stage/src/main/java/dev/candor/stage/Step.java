package dev.candor.stage;

import dev.candor.message.Answer;
import dev.candor.message.Run;
import dev.candor.message.Topic;
import io.smallrye.mutiny.Uni;

/** What a role does with a run. */
public sealed interface Step {
    record Forward(Topic topic, Run run) implements Step {}

    record End(Answer answer) implements Step {}

    /** The step is not known until a model replies. No thread is held meanwhile. */
    record Later(Uni<Step> step) implements Step {}
}
