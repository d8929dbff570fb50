package dev.candor.stage.bus;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.message.Party;
import dev.candor.message.Route;
import dev.candor.text.Words;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** What one service must be allowed to do to each of its topics, by the topic's full name. */
record Rights(Map<String, Set<AclOperation>> needed) {
    private static final int KAFKA_PATIENCE_MS = 15_000;

    static Rights of(Party party, String prefix, Collection<String> tenants) {
        Map<String, Set<AclOperation>> needed = new LinkedHashMap<>();
        for (Route route : Route.all(tenants)) {
            Set<AclOperation> operations = EnumSet.noneOf(AclOperation.class);
            if (route.topic().readers().contains(party)) {
                operations.add(AclOperation.READ);
            }
            if (route.topic().writers().contains(party)) {
                operations.add(AclOperation.WRITE);
            }
            if (!operations.isEmpty()) {
                needed.put(route.named(prefix), operations);
            }
        }
        return new Rights(needed);
    }

    /** A sentence for each topic or right that is missing. */
    List<String> missing(Admin admin) throws InterruptedException {
        var options =
                new DescribeTopicsOptions().includeAuthorizedOperations(true).timeoutMs(KAFKA_PATIENCE_MS);
        Map<String, KafkaFuture<TopicDescription>> topics =
                admin.describeTopics(needed.keySet(), options).topicNameValues();
        Set<String> problems = new LinkedHashSet<>();
        for (Map.Entry<String, Set<AclOperation>> need : needed.entrySet()) {
            problem(need.getKey(), need.getValue(), requireNonNull(topics.get(need.getKey())))
                    .ifPresent(problems::add);
        }
        return List.copyOf(problems);
    }

    private static Optional<String> problem(String topic, Set<AclOperation> needed, Future<TopicDescription> described)
            throws InterruptedException {
        try {
            // A broker that does not report rights is given the benefit of the doubt.
            return lacking(topic, needed, requireNonNullElse(described.get().authorizedOperations(), needed));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof TopicAuthorizationException) {
                return lacking(topic, needed, Set.of());
            }
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return Optional.of("The topic " + topic + " does not exist.");
            }
            return Optional.of(
                    "Kafka cannot be reached with CANDOR_KAFKA_BOOTSTRAP and CANDOR_KAFKA_PROPERTIES: " + e.getCause());
        }
    }

    private static Optional<String> lacking(String topic, Set<AclOperation> needed, Set<AclOperation> held) {
        List<String> lacked = needed.stream()
                .filter(right -> !held.contains(right))
                .map(Words::of)
                .toList();
        return lacked.isEmpty()
                ? Optional.empty()
                : Optional.of("This account may not " + Words.list(lacked, "or") + " the topic " + topic + ".");
    }
}
