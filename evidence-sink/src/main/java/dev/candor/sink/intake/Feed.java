package dev.candor.sink.intake;

import static java.util.Objects.requireNonNull;

import dev.candor.sink.store.Delivery;
import dev.candor.stage.bus.EvidenceMark;
import dev.candor.stage.bus.Unsealed;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/**
 * Reads all of the sink's partitions, each in order, and holds an answer back until the evidence that led to it has
 * gone ahead.
 */
final class Feed implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Feed.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration SURVEY_EVERY = Duration.ofSeconds(3);

    record Opened(ConsumerRecord<byte[], byte[]> record, Unsealed<Delivery> content) {}

    private final KafkaConsumer<byte[], byte[]> reader;
    private final Records records;
    private final Map<TopicPartition, Long> reached;
    private final Map<TopicPartition, Deque<Opened>> waiting = new HashMap<>();
    private final Set<EvidenceMark> lost = new HashSet<>();
    private Instant nextSurvey = Instant.MIN;

    Feed(KafkaConsumer<byte[], byte[]> reader, Records records, Map<TopicPartition, Long> stored) {
        this.reader = reader;
        this.records = records;
        this.reached = new HashMap<>(stored);
    }

    /** The records that can be stored now, in the order to store them. Waits a little if there are none. */
    List<Opened> next() {
        if (Instant.now().isAfter(nextSurvey)) {
            survey();
        }
        fetch();
        List<Opened> batch = new ArrayList<>();
        waiting.keySet().stream()
                .sorted(Comparator.comparing(partition -> !records.holdsEvidence(partition)))
                .forEach(partition -> release(partition, batch));
        return batch;
    }

    /** For each partition, the offset after the last record that {@link #next} has given out. */
    Map<TopicPartition, Long> reached() {
        return Map.copyOf(reached);
    }

    /** The first record of each partition that is held back. */
    Stream<Opened> held() {
        return waiting.values().stream().filter(queue -> !queue.isEmpty()).map(Deque::getFirst);
    }

    /** How many records have yet to be given out, as far as the last fetches tell. */
    long backlog() {
        return waiting.entrySet().stream()
                .mapToLong(queue -> queue.getValue().size()
                        + reader.currentLag(queue.getKey()).orElse(0))
                .sum();
    }

    @Override
    public void close() {
        reader.close();
    }

    /** Finds new partitions, and stops waiting for evidence that Kafka no longer has. */
    private void survey() {
        Set<TopicPartition> partitions = records.partitions(reader);
        if (!partitions.equals(waiting.keySet())) {
            reader.assign(partitions);
            waiting.keySet().retainAll(partitions);
            partitions.stream()
                    .filter(partition -> !waiting.containsKey(partition))
                    .forEach(this::follow);
        }
        if (held().findAny().isPresent()) {
            forgetLostEvidence();
            warnOfNewerRecords();
        }
        nextSurvey = Instant.now().plus(SURVEY_EVERY);
    }

    private void follow(TopicPartition partition) {
        waiting.put(partition, new ArrayDeque<>());
        Long offset = reached.get(partition);
        if (offset != null) {
            reader.seek(partition, offset);
        }
    }

    /** Evidence is acknowledged before its answer is sent, so a mark that is outside the log now always will be. */
    private void forgetLostEvidence() {
        Map<TopicPartition, Long> starts = reader.beginningOffsets(waiting.keySet(), Records.KAFKA_PATIENCE);
        Map<TopicPartition, Long> ends = reader.endOffsets(waiting.keySet(), Records.KAFKA_PATIENCE);
        lost.clear();
        waiting.values().stream()
                .flatMap(Deque::stream)
                .flatMap(opened -> awaited(opened).stream())
                .filter(mark -> mark.offset() < starts.getOrDefault(records.partitionOf(mark), 0L)
                        || mark.offset() >= ends.getOrDefault(records.partitionOf(mark), 0L))
                .forEach(lost::add);
        if (!lost.isEmpty()) {
            LOG.errorf("Kafka no longer has the evidence of %d answers. Their trails will lack it.", lost.size());
        }
    }

    private void warnOfNewerRecords() {
        held().filter(opened -> opened.content() instanceof Unsealed.Newer)
                .forEach(opened -> LOG.warnf(
                        "A record on %s is from a newer release, and waits for this service's upgrade.",
                        opened.record().topic()));
    }

    private void fetch() {
        waiting.forEach((partition, queue) -> {
            if (queue.isEmpty()) {
                reader.resume(List.of(partition));
            } else {
                reader.pause(List.of(partition));
            }
        });
        for (ConsumerRecord<byte[], byte[]> record : reader.poll(POLL)) {
            var partition = new TopicPartition(record.topic(), record.partition());
            requireNonNull(waiting.get(partition)).add(new Opened(record, records.open(record)));
        }
    }

    private void release(TopicPartition partition, List<Opened> batch) {
        Deque<Opened> queue = requireNonNull(waiting.get(partition));
        while (!queue.isEmpty() && ready(queue.getFirst())) {
            Opened opened = queue.removeFirst();
            batch.add(opened);
            reached.put(partition, opened.record().offset() + 1);
        }
    }

    private boolean ready(Opened opened) {
        return !(opened.content() instanceof Unsealed.Newer)
                && awaited(opened).map(lost::contains).orElse(true);
    }

    /** The evidence that must go ahead of the record, and has not yet. */
    private Optional<EvidenceMark> awaited(Opened opened) {
        EvidenceMark mark = opened.content() instanceof Unsealed.Trusted<Delivery> trusted ? trusted.evidence() : null;
        boolean behind = mark != null && mark.offset() >= reached.getOrDefault(records.partitionOf(mark), 0L);
        return behind ? Optional.ofNullable(mark) : Optional.empty();
    }
}
