package dev.candor.sink.intake;

import dev.candor.sink.chain.Chain;
import dev.candor.sink.chain.Fact;
import dev.candor.sink.store.Audit;
import dev.candor.sink.store.Delivery;
import dev.candor.sink.store.Offsets;
import dev.candor.sink.store.Retention;
import dev.candor.sink.store.Session;
import dev.candor.stage.bus.KafkaClients;
import dev.candor.stage.bus.Unsealed;
import dev.candor.trail.Verification;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/**
 * Checks the trail against its key and against Kafka. Rows and offsets come from one snapshot, so exactly the records
 * before those offsets must be there, whatever the writer is doing.
 */
@Singleton
public final class Verifier {
    private final DataSource database;
    private final KafkaClients clients;
    private final Records records;
    private final Chain chain;
    private final Retention retention;

    Verifier(DataSource database, KafkaClients clients, Records records, Chain chain, Retention retention) {
        this.database = database;
        this.clients = clients;
        this.records = records;
        this.chain = chain;
        this.retention = retention;
    }

    /** One at a time, since each reads everything. */
    public synchronized Verification verify() throws SQLException {
        try (Session snapshot = Session.snapshot(database::getConnection);
                KafkaConsumer<byte[], byte[]> reader = clients.newReader()) {
            var audit = new Audit(snapshot, chain, retention);
            Map<TopicPartition, Long> stored = Offsets.read(snapshot);
            Map<TopicPartition, Long> ends =
                    new HashMap<>(reader.endOffsets(records.partitions(reader), Records.KAFKA_PATIENCE));
            ends.replaceAll((partition, end) -> Math.min(end, stored.getOrDefault(partition, 0L)));
            compare(reader, ends, audit);
            return audit.finish();
        }
    }

    private void compare(KafkaConsumer<byte[], byte[]> reader, Map<TopicPartition, Long> ends, Audit audit)
            throws SQLException {
        reader.assign(ends.keySet());
        Instant giveUp = Instant.now().plus(Records.KAFKA_PATIENCE);
        while (pauseFinished(reader, ends) < ends.size()) {
            ConsumerRecords<byte[], byte[]> polled = reader.poll(Duration.ofMillis(200));
            if (!polled.isEmpty()) {
                audit.expect(factsBefore(ends, polled));
                giveUp = Instant.now().plus(Records.KAFKA_PATIENCE);
            } else if (Instant.now().isAfter(giveUp)) {
                throw new KafkaException("Kafka stopped sending the records to compare with.");
            }
        }
    }

    /** Returns how many partitions have been read to their ends. */
    private static int pauseFinished(KafkaConsumer<byte[], byte[]> reader, Map<TopicPartition, Long> ends) {
        List<TopicPartition> finished = ends.entrySet().stream()
                .filter(end -> reader.position(end.getKey(), Records.KAFKA_PATIENCE) >= end.getValue())
                .map(Map.Entry::getKey)
                .toList();
        reader.pause(finished);
        return finished.size();
    }

    private List<Fact> factsBefore(Map<TopicPartition, Long> ends, ConsumerRecords<byte[], byte[]> polled) {
        List<Fact> facts = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : polled) {
            long end = ends.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L);
            if (record.offset() < end && records.open(record) instanceof Unsealed.Trusted<Delivery> trusted) {
                facts.addAll(trusted.message().facts());
            }
        }
        return facts;
    }
}
