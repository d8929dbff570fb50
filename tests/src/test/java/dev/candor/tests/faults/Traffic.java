package dev.candor.tests.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.message.Topic;
import dev.candor.stage.bus.Seals;
import dev.candor.stage.bus.Unsealed;
import dev.candor.tests.Pipeline;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Asks seeded questions on the topic and through the gateway, and keeps each run's first answer record. */
final class Traffic implements AutoCloseable {
    private static final int ONE_IN_THIS_MANY_BY_HTTP = 10;
    private static final List<Kind> KINDS = List.of(Kind.values());

    private final Rig rig;
    private final Random random;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final Map<Integer, Kind> asked = new ConcurrentHashMap<>();
    private final AtomicInteger numbers = new AtomicInteger();
    private final Map<String, Answer> firstByRun = new HashMap<>();
    private final Map<String, Answer> firstByQuestion = new HashMap<>();
    private final Set<String> gatewayRuns = new HashSet<>();

    Traffic(Rig rig, long seed) {
        this.rig = rig;
        random = new Random(seed);
        consumer = new KafkaConsumer<>(rig.kafka, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        consumer.assign(Stream.of(Topic.ANSWERS, Topic.REPLIES)
                .flatMap(topic -> consumer.partitionsFor(topic.named(Topic.DEFAULT_PREFIX)).stream())
                .map(info -> new TopicPartition(info.topic(), info.partition()))
                .toList());
        consumer.seekToBeginning(consumer.assignment());
    }

    /** Asks on the topic, and returns the question's number. */
    int ask(Kind kind, String contract) {
        int number = numbers.incrementAndGet();
        publish(kind.json(contract, number));
        return number;
    }

    /** Asks questions of every kind, evenly over the time given. These are the ones that {@link #asked} lists. */
    void stream(int count, Duration over) throws InterruptedException {
        for (int sent = 0; sent < count; sent++) {
            Kind kind = KINDS.get(random.nextInt(KINDS.size()));
            int number = numbers.incrementAndGet();
            asked.put(number, kind);
            if (random.nextInt(ONE_IN_THIS_MANY_BY_HTTP) == 0) {
                post(kind.json(Rig.SHOP, number));
            } else {
                publish(kind.json(Rig.SHOP, number));
            }
            Thread.sleep(over.toMillis() / count);
        }
    }

    Map<Integer, Kind> asked() {
        return Map.copyOf(asked);
    }

    Answer answerTo(int number) {
        return awaitIn(firstByQuestion, String.valueOf(number));
    }

    Answer answerOfRun(String runId) {
        return awaitIn(firstByRun, runId);
    }

    Map<String, Answer> firstAnswers() {
        return Map.copyOf(firstByRun);
    }

    boolean cameThroughTheGateway(String runId) {
        return gatewayRuns.contains(runId);
    }

    @Override
    public void close() {
        consumer.close();
    }

    private Answer awaitIn(Map<String, Answer> answers, String key) {
        Instant limit = Instant.now().plus(Pipeline.PATIENCE);
        while (!answers.containsKey(key)) {
            assertThat(Instant.now()).as("still no outcome for %s", key).isBefore(limit);
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                if (keep(record)) {
                    limit = Instant.now().plus(Pipeline.PATIENCE);
                }
            }
        }
        return answers.get(key);
    }

    /** Says whether the record ended a run. Poison is passed over, as any careful reader of the topic would. */
    private boolean keep(ConsumerRecord<byte[], byte[]> record) {
        if (!(new Seals(List.of(Rig.CURRENT_KEY)).unseal(record, Answer.class)
                instanceof Unsealed.Trusted<Answer> trusted)) {
            return false;
        }
        Answer answer = trusted.message();
        if (record.topic().equals(Topic.REPLIES.named(Topic.DEFAULT_PREFIX))) {
            gatewayRuns.add(answer.runId());
        }
        firstByQuestion.putIfAbsent(answer.correlationId(), answer);
        return firstByRun.putIfAbsent(answer.runId(), answer) == null;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The producer never gives up, and every answer is awaited.
    private void publish(String question) {
        rig.producer.send(new ProducerRecord<>(Topic.QUESTIONS.named(Topic.DEFAULT_PREFIX), question.getBytes(UTF_8)));
    }

    /** A question that the gateway did not accept is still its asker's, who takes it to the topic. */
    @SuppressWarnings("FutureReturnValueIgnored") // As above.
    private void post(String question) {
        var request = HttpRequest.newBuilder(rig.pipeline.url().resolve("/v1/questions?wait=0"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(question));
        Rig.HTTP
                .sendAsync(request.build(), HttpResponse.BodyHandlers.discarding())
                .whenComplete((response, failure) -> {
                    if (failure != null || response.statusCode() >= 300) {
                        publish(question);
                    }
                });
    }
}
