package dev.candor.message;

import dev.candor.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Whoever needs a Kafka account: the six services, and programs that ask through the public topics. */
public enum Party {
    PLANNER,
    AUTHOR,
    CRITIC,
    ANSWERER,
    EVIDENCE_SINK,
    GATEWAY,
    ASKER;

    /** Those that take turns with a run, any of which may end it. */
    static final Set<Party> ROLES = Set.of(PLANNER, AUTHOR, CRITIC, ANSWERER);

    public static List<Party> services() {
        return Stream.of(values()).filter(party -> party != ASKER).toList();
    }

    /** Its name in accounts, consumer groups, metrics and trails. */
    public String id() {
        return Words.of(this).replace('_', '-');
    }

    public static Party withId(String id) {
        return Stream.of(values())
                .filter(party -> party.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No service is named " + id + "."));
    }

    /** Its groups' names begin with the topic prefix and its own. The others keep their offsets themselves. */
    public boolean readsInGroups() {
        return this != EVIDENCE_SINK && this != GATEWAY;
    }
}
