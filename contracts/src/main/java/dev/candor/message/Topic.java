package dev.candor.message;

import static dev.candor.message.Party.ANSWERER;
import static dev.candor.message.Party.ASKER;
import static dev.candor.message.Party.AUTHOR;
import static dev.candor.message.Party.CRITIC;
import static dev.candor.message.Party.EVIDENCE_SINK;
import static dev.candor.message.Party.GATEWAY;
import static dev.candor.message.Party.PLANNER;
import static dev.candor.message.Party.ROLES;

import dev.candor.text.Words;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every Kafka topic, without the deployment's prefix: the days that it keeps records, its writers and its readers. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are unmodifiable copies.
public enum Topic {
    /** Public: askers write here. */
    QUESTIONS(7, Set.of(ASKER), Set.of(PLANNER)),
    /** Public: the answers to {@link #QUESTIONS}. */
    ANSWERS(7, ROLES, Set.of(EVIDENCE_SINK, ASKER)),
    /** The gateway's questions, with their callers. */
    REQUESTS(7, Set.of(GATEWAY), Set.of(PLANNER)),
    /** The answers to {@link #REQUESTS}. */
    REPLIES(1, ROLES, Set.of(EVIDENCE_SINK, GATEWAY)),
    /** Opened runs that wait for a model to plan them. */
    MODEL_QUESTIONS(7, Set.of(PLANNER), Set.of(PLANNER)),
    /** Plans whose SQL needs no model. */
    PLANS(7, Set.of(PLANNER), Set.of(AUTHOR)),
    /** Plans that wait for a model to draft their SQL. */
    MODEL_PLANS(7, Set.of(PLANNER), Set.of(AUTHOR)),
    DRAFTS(7, Set.of(AUTHOR), Set.of(CRITIC)),
    /** Drafts that wait for a model to repair them. */
    REJECTIONS(7, Set.of(CRITIC, ANSWERER), Set.of(AUTHOR)),
    APPROVALS(7, Set.of(CRITIC), Set.of(ANSWERER)),
    /** Approvals that wait for a busy source, out of the way of the others. */
    SLOW_APPROVALS(7, Set.of(ANSWERER), Set.of(ANSWERER)),
    EVIDENCE(30, ROLES, Set.of(EVIDENCE_SINK)),
    /** The latest profile of each contract. It is compacted. */
    PROFILES(null, Set.of(ANSWERER), Set.of(PLANNER, AUTHOR, GATEWAY)),
    DEAD_LETTERS(30, Party.services(), Set.of(EVIDENCE_SINK));

    public static final String DEFAULT_PREFIX = "candor";

    /** Each service that starts reads the whole topic, and Kafka would otherwise keep a week of older records. */
    private static final Map<String, String> COMPACTED =
            Map.of("cleanup.policy", "compact", "max.compaction.lag.ms", "3600000");

    private final @Nullable Integer daysKept;
    private final Set<Party> writers;
    private final Set<Party> readers;

    Topic(@Nullable Integer daysKept, Collection<Party> writers, Collection<Party> readers) {
        this.daysKept = daysKept;
        this.writers = Collections.unmodifiableSet(EnumSet.copyOf(writers));
        this.readers = Collections.unmodifiableSet(EnumSet.copyOf(readers));
    }

    public String id() {
        return Words.of(this).replace('_', '-');
    }

    public String named(String prefix) {
        return prefix + "." + id();
    }

    /** How long records are kept; empty for a compacted topic. */
    public Optional<Duration> retention() {
        return Optional.ofNullable(daysKept).map(Duration::ofDays);
    }

    /** The Kafka settings that it is created with. */
    public Map<String, String> settings() {
        return retention()
                .map(kept -> Map.of("cleanup.policy", "delete", "retention.ms", Long.toString(kept.toMillis())))
                .orElse(COMPACTED);
    }

    public Set<Party> writers() {
        return writers;
    }

    public Set<Party> readers() {
        return readers;
    }
}
