package dev.candor.tests.bench;

import dev.candor.message.Answer;
import dev.candor.message.Evidence;
import dev.candor.message.Json;
import dev.candor.message.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * The least that four stages on Kafka could cost: each copies the records that one real run wrote, evidence first, and
 * does nothing else. They share one JVM, commit no offsets and have no sink, all of which favours them.
 */
final class Relays implements AutoCloseable {
    static final String PREFIX = "relay";

    private static final List<Topic> WAY =
            List.of(Topic.QUESTIONS, Topic.PLANS, Topic.DRAFTS, Topic.APPROVALS, Topic.ANSWERS);
    private static final List<String> STAGES = List.of("planner", "author", "critic", "answerer");

    private record Write(String topic, String value) {}

    private final Clients clients;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean open = true;

    /** Copies the records of {@code runId}, which must be an early run, so that they are soon found. */
    Relays(Clients clients, String runId) throws ExecutionException, InterruptedException {
        this.clients = clients;
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", clients.bootstrap()))) {
            admin.createTopics(Stream.concat(WAY.stream(), Stream.of(Topic.EVIDENCE))
                            .map(topic -> new NewTopic(topic.named(PREFIX), 3, (short) 1))
                            .toList())
                    .all()
                    .get();
        }
        List<String> evidence = recordsOf(runId, Topic.EVIDENCE);
        String correlationId =
                Json.read(recordsOf(runId, Topic.ANSWERS).get(0), Answer.class).correlationId();
        for (int hop = 0; hop < STAGES.size(); hop++) {
            String stage = STAGES.get(hop);
            Topic next = WAY.get(hop + 1);
            List<Write> writes = new ArrayList<>();
            evidence.stream()
                    .filter(value -> Json.read(value, Evidence.class).stage().equals(stage))
                    .forEach(value -> writes.add(new Write(Topic.EVIDENCE.named(PREFIX), value)));
            writes.add(new Write(next.named(PREFIX), recordsOf(runId, next).get(0)));
            String input = WAY.get(hop).named(PREFIX);
            threads.execute(() -> relay(input, writes, correlationId));
        }
    }

    @Override
    public void close() {
        open = false;
        threads.shutdown();
    }

    private void relay(String input, List<Write> writes, String correlationId) {
        try (var producer = clients.producer();
                var consumer = clients.fromStart(input)) {
            // A send from a callback must not wait for metadata, which its own thread fetches.
            writes.forEach(write -> producer.partitionsFor(write.topic()));
            while (open) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(100))) {
                    writeInTurn(producer, writes, record.key(), correlationId);
                }
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback takes the result.
    private static void writeInTurn(
            KafkaProducer<String, String> producer, List<Write> writes, String key, String correlationId) {
        Write first = writes.get(0);
        producer.send(
                new ProducerRecord<>(first.topic(), key, first.value().replace(correlationId, key)),
                (written, failure) -> {
                    if (failure == null && writes.size() > 1) {
                        writeInTurn(producer, writes.subList(1, writes.size()), key, correlationId);
                    }
                });
    }

    private List<String> recordsOf(String runId, Topic topic) {
        List<String> values = new ArrayList<>();
        try (var consumer = clients.fromStart(topic.named(Topic.DEFAULT_PREFIX))) {
            var ends = consumer.endOffsets(consumer.assignment());
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(100))) {
                    if (runId.equals(record.key())) {
                        values.add(record.value());
                    }
                }
            }
        }
        return values;
    }
}
