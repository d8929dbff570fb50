package dev.candor.stage.bus;

import dev.candor.message.DeadLetter;
import org.jspecify.annotations.Nullable;

/** What a record on a signed topic turned out to be. */
public sealed interface Unsealed<T> {
    record Trusted<T>(T message, @Nullable EvidenceMark evidence) implements Unsealed<T> {}

    /** Signed by a later release, in a format that this one must leave for it. */
    record Newer<T>() implements Unsealed<T> {}

    record Poison<T>(DeadLetter.Cause cause) implements Unsealed<T> {}
}
