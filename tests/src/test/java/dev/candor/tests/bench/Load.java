package dev.candor.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Keeps a fixed number of questions in flight between two topics, and times each. */
record Load(Clients clients, String questions, String answers) {

    /** Latencies are in milliseconds. The rate is for the time when the full number were in flight. */
    record Timings(double perSecond, double median, double p99, String lastRunId) {}

    /** The question for a number, without its correlation id. */
    interface Questions {
        Map<String, Object> numbered(int number);
    }

    static Load on(Clients clients, String topicPrefix) {
        return new Load(clients, Topic.QUESTIONS.named(topicPrefix), Topic.ANSWERS.named(topicPrefix));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A question that was not sent is never answered, which is checked.
    Timings run(Questions source, int count, int inFlight) {
        Map<String, Long> sentAt = new HashMap<>();
        List<Double> latencies = new ArrayList<>();
        List<Long> answeredAt = new ArrayList<>();
        String lastRunId = "";
        try (var producer = clients.producer();
                var consumer = clients.fromNow(answers)) {

            Instant limit = Instant.now().plus(Duration.ofMinutes(5));
            while (latencies.size() < count) {
                while (sentAt.size() < inFlight && latencies.size() + sentAt.size() < count) {
                    String id = UUID.randomUUID().toString();
                    Map<String, Object> question = new HashMap<>(source.numbered(latencies.size() + sentAt.size()));
                    question.put("correlation_id", id);
                    sentAt.put(id, System.nanoTime());
                    producer.send(new ProducerRecord<>(questions, id, Json.text(question)));
                }
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofSeconds(1))) {
                    Answer answer = Json.read(record.value(), Answer.class);
                    Long sent = sentAt.remove(answer.correlationId());
                    if (sent != null) {
                        latencies.add((System.nanoTime() - sent) / 1e6);
                        answeredAt.add(System.nanoTime());
                        lastRunId = answer.runId();
                        assertThat(answer.status()).as(record.value()).isEqualTo(Answer.Status.ANSWERED);
                    }
                }
                assertThat(Instant.now()).as("every question is answered").isBefore(limit);
            }
            return new Timings(
                    steadyRate(answeredAt, inFlight), percentile(latencies, 50), percentile(latencies, 99), lastRunId);
        }
    }

    /** Leaves out the first round, which all began at once, and the last, which nothing follows. */
    private static double steadyRate(List<Long> answeredAt, int inFlight) {
        int first = inFlight - 1;
        int last = answeredAt.size() - inFlight - 1;
        return last > first ? (last - first) * 1e9 / (answeredAt.get(last) - answeredAt.get(first)) : Double.NaN;
    }

    static double percentile(List<Double> values, int percent) {
        return values.stream()
                .sorted()
                .skip((long) values.size() * percent / 100)
                .findFirst()
                .orElseThrow();
    }
}
