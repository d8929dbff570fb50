package dev.candor.sink.intake;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Answer;
import dev.candor.message.DeadLetter;
import dev.candor.message.Topic;
import dev.candor.sink.chain.Chain;
import dev.candor.sink.chain.Fact;
import dev.candor.sink.chain.Outcome;
import dev.candor.sink.store.Delivery;
import dev.candor.stage.bus.EvidenceMark;
import dev.candor.stage.bus.KafkaClients;
import dev.candor.stage.bus.Seals;
import dev.candor.stage.bus.Unsealed;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;

/** Which records the sink reads, and what each gives it to store. */
@Singleton
final class Records {
    static final Duration KAFKA_PATIENCE = Duration.ofSeconds(10);

    private static final Pattern ID = Pattern.compile("[\\w.:-]{1,200}");

    /** Evidence with its events left as JSON. */
    private record RawEvidence(String runId, String stage, List<RawEntry> entries) {}

    private record RawEntry(String id, Instant at, ObjectNode event) {}

    private final Seals seals;
    private final Chain chain;
    private final String evidence;
    private final String deadLetters;
    private final String answers;
    private final String replies;

    Records(Seals seals, Chain chain, KafkaClients clients) {
        this.seals = seals;
        this.chain = chain;
        evidence = clients.topic(Topic.EVIDENCE);
        deadLetters = clients.topic(Topic.DEAD_LETTERS);
        answers = clients.topic(Topic.ANSWERS);
        replies = clients.topic(Topic.REPLIES);
    }

    /** Those that exist now, of every tenant too. Without the evidence topic, every trail would seem to be empty. */
    Set<TopicPartition> partitions(KafkaConsumer<byte[], byte[]> reader) {
        List<String> fixed = List.of(evidence, deadLetters, answers, replies);
        Map<String, List<PartitionInfo>> topics = reader.listTopics(KAFKA_PATIENCE);
        if (!topics.containsKey(evidence)) {
            throw new KafkaException("The topic " + evidence + " does not exist, or the sink may not read it.");
        }
        return topics.values().stream()
                .flatMap(List::stream)
                .filter(partition ->
                        fixed.contains(partition.topic()) || partition.topic().startsWith(answers + "."))
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .collect(Collectors.toSet());
    }

    TopicPartition partitionOf(EvidenceMark mark) {
        return new TopicPartition(evidence, mark.partition());
    }

    boolean holdsEvidence(TopicPartition partition) {
        return partition.topic().equals(evidence);
    }

    Unsealed<Delivery> open(ConsumerRecord<byte[], byte[]> record) {
        if (record.topic().equals(evidence)) {
            return open(record, RawEvidence.class, Records::entries);
        }
        if (record.topic().equals(deadLetters)) {
            return open(record, DeadLetter.class, Records::setAside);
        }
        return open(record, Answer.class, answer -> ending(answer, record));
    }

    private <T> Unsealed<Delivery> open(
            ConsumerRecord<byte[], byte[]> record, Class<T> type, Function<T, Delivery> reading) {
        Unsealed<T> unsealed = seals.unseal(record, type);
        if (unsealed instanceof Unsealed.Trusted<T> trusted) {
            try {
                return new Unsealed.Trusted<>(reading.apply(trusted.message()), trusted.evidence());
            } catch (RuntimeException malformed) {
                return new Unsealed.Poison<>(DeadLetter.Cause.UNREADABLE);
            }
        }
        return unsealed instanceof Unsealed.Poison<T> poison
                ? new Unsealed.Poison<>(poison.cause())
                : new Unsealed.Newer<>();
    }

    private static Delivery entries(RawEvidence evidence) {
        String runId = id(evidence.runId());
        String stage = id(evidence.stage());
        return new Delivery.Entries(evidence.entries().stream()
                .map(entry -> new Fact(
                        runId, id(entry.id()), requireNonNull(entry.at()), stage, requireNonNull(entry.event())))
                .toList());
    }

    private static Delivery setAside(DeadLetter letter) {
        return new Delivery.SetAside(new DeadLetter(
                requireNonNull(letter.topic()),
                letter.partition(),
                letter.offset(),
                id(letter.stage()),
                requireNonNull(letter.cause()),
                requireNonNull(letter.at())));
    }

    private Delivery ending(Answer answer, ConsumerRecord<byte[], byte[]> record) {
        requireNonNull(answer.status());
        String place = record.topic() + "/" + record.partition() + "/" + record.offset();
        // No signature covers the timestamp, so it is not let into the future.
        Instant at = Instant.ofEpochMilli(Math.min(record.timestamp(), System.currentTimeMillis()));
        Fact outcome = Outcome.of(answer, chain.digest(answer), place).asFact(id(answer.runId()), at);
        return new Delivery.Ending(outcome, record.value());
    }

    private static String id(String text) {
        if (!ID.matcher(text).matches()) {
            throw new IllegalArgumentException("not an id");
        }
        return text;
    }
}
