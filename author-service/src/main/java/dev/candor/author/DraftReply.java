package dev.candor.author;

import dev.candor.message.Draft;
import java.util.List;

/** What a model says when it is asked for a draft. */
sealed interface DraftReply {
    record Written(Draft draft) implements DraftReply {}

    record Lacking(List<String> missing) implements DraftReply {}
}
