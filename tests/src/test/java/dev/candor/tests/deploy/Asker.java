package dev.candor.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.tests.Pipeline;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** A program with a Kafka account. It holds every question and answer to the published schemas. */
record Asker(Map<String, Object> connection, String group) {
    void write(String topic, String value) throws ExecutionException, InterruptedException {
        try (var producer = new KafkaProducer<>(connection, new StringSerializer(), new StringSerializer())) {
            producer.send(new ProducerRecord<>(topic, value)).get();
        }
    }

    Answer ask(String questions, Map<String, ?> question) throws IOException, ExecutionException, InterruptedException {
        String id = UUID.randomUUID().toString();
        ObjectNode sent = Json.MAPPER.<ObjectNode>valueToTree(question).put("correlation_id", id);
        assertThat(Schemas.faultsOf("question", sent)).isEmpty();
        write(questions, sent.toString());
        ConsumerRecord<String, String> record = awaitRecord(questions.replace(".questions", ".answers"), id);
        assertThat(Schemas.faultsOf("answer", Json.read(record.value(), JsonNode.class)))
                .as(record.value())
                .isEmpty();
        Answer answer = Json.read(record.value(), Answer.class);
        assertThat(record.key()).isEqualTo(answer.runId());
        return answer;
    }

    private ConsumerRecord<String, String> awaitRecord(String topic, String holding) {
        Map<String, Object> settings = new HashMap<>(connection);
        settings.putAll(
                Map.of("group.id", group + "." + holding, "auto.offset.reset", "earliest", "fetch.max.wait.ms", 50));
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(List.of(topic));
            Instant limit = Instant.now().plus(Pipeline.PATIENCE);
            while (Instant.now().isBefore(limit)) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(100))) {
                    if (record.value().contains(holding)) {
                        return record;
                    }
                }
            }
        }
        throw new AssertionError("No answer came on " + topic);
    }
}
