package dev.candor.message;

import dev.candor.text.Words;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every Kafka topic, without the deployment's prefix. */
public enum Topic {
    /** Public: askers write here. */
    QUESTIONS(Duration.ofDays(7)),
    /** Public: the answers to {@link #QUESTIONS}. */
    ANSWERS(Duration.ofDays(7)),
    /** The gateway's questions, with their callers. */
    REQUESTS(Duration.ofDays(7)),
    /** The answers to {@link #REQUESTS}. */
    REPLIES(Duration.ofDays(1)),
    /** Opened runs that wait for a model to plan them. */
    MODEL_QUESTIONS(Duration.ofDays(7)),
    /** Plans whose SQL needs no model. */
    PLANS(Duration.ofDays(7)),
    /** Plans that wait for a model to draft their SQL. */
    MODEL_PLANS(Duration.ofDays(7)),
    DRAFTS(Duration.ofDays(7)),
    /** Drafts that wait for a model to repair them. */
    REJECTIONS(Duration.ofDays(7)),
    APPROVALS(Duration.ofDays(7)),
    /** Approvals that wait for a busy source, out of the way of the others. */
    SLOW_APPROVALS(Duration.ofDays(7)),
    EVIDENCE(Duration.ofDays(30)),
    /** The latest profile of each contract. */
    PROFILES(null),
    DEAD_LETTERS(Duration.ofDays(30));

    public static final String DEFAULT_PREFIX = "candor";

    private final @Nullable Duration retention;

    Topic(@Nullable Duration retention) {
        this.retention = retention;
    }

    public String named(String prefix) {
        return prefix + "." + Words.of(this).replace('_', '-');
    }

    /** How long records are kept; empty for a compacted topic. */
    public Optional<Duration> retention() {
        return Optional.ofNullable(retention);
    }
}
