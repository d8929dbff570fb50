package dev.candor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.message.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A stack's broker, as another program sees it. */
public final class Topics implements AutoCloseable {
    private final Map<String, Object> connection;
    private final KafkaProducer<byte[], byte[]> producer;

    Topics(String bootstrap) {
        connection = Map.of("bootstrap.servers", bootstrap);
        producer = new KafkaProducer<>(connection, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** All go to one partition, so that each stands behind the one before. */
    public void send(String topic, byte[]... values) throws ExecutionException, InterruptedException {
        for (byte[] value : values) {
            producer.send(new ProducerRecord<>(topic, 0, null, value)).get();
        }
    }

    /** The first {@code count} of the topic's records that are wanted, waiting for them if need be. */
    public <T> List<T> read(String topic, Class<T> type, Predicate<T> wanted, int count) {
        try (var consumer = new KafkaConsumer<>(connection, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            consumer.assign(consumer.partitionsFor(topic).stream()
                    .map(info -> new TopicPartition(topic, info.partition()))
                    .toList());
            consumer.seekToBeginning(consumer.assignment());
            List<T> found = new ArrayList<>();
            Instant limit = Instant.now().plus(Pipeline.PATIENCE);
            while (found.size() < count && Instant.now().isBefore(limit)) {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                    Optional.of(Json.read(record.value(), type)).filter(wanted).ifPresent(found::add);
                }
            }
            assertThat(found).as("records on " + topic).hasSizeGreaterThanOrEqualTo(count);
            return found.subList(0, count);
        }
    }

    public Answer answerTo(String topic, String correlationId) {
        return read(topic, Answer.class, answer -> correlationId.equals(answer.correlationId()), 1)
                .get(0);
    }

    @Override
    public void close() {
        producer.close();
    }
}
