package dev.candor.stage.bus;

import dev.candor.message.DeadLetter;
import dev.candor.message.Evidence;
import dev.candor.message.Route;
import dev.candor.message.Topic;
import dev.candor.stage.StageMeters;
import dev.candor.stage.StageSettings;
import dev.candor.text.Words;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.KafkaConnector;
import io.smallrye.reactive.messaging.kafka.KafkaProducer;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.eclipse.microprofile.reactive.messaging.spi.Connector;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Publishes signed messages. Each result completes once Kafka has acknowledged the record, however long that takes. */
@Singleton
public final class Outbox {
    private static final Logger LOG = Logger.getLogger(Outbox.class);
    private static final String CHANNEL = "outbox";

    private final KafkaClients clients;
    private final Seals seals;
    private final StageMeters meters;
    private final KafkaProducer<byte[], byte[]> producer;

    Outbox(
            @Connector(KafkaConnector.CONNECTOR_NAME) KafkaConnector connector,
            KafkaClients clients,
            Seals seals,
            StageMeters meters) {
        this.clients = clients;
        this.seals = seals;
        this.meters = meters;
        // Opens the channel. Its producer is used directly, since only that reports where a record landed.
        connector.getSubscriber(clients.outgoingChannel(CHANNEL));
        producer = connector.getProducer(CHANNEL);
    }

    @Produces
    @Singleton
    static Seals seals(StageSettings settings) {
        return new Seals(settings.pipelineKeys());
    }

    public Uni<Void> publish(Topic topic, String key, Object message) {
        return publish(Route.of(topic), key, message, null);
    }

    /** Fails only when the record is too large for Kafka. */
    public Uni<Void> publish(Route route, String key, Object message, @Nullable EvidenceMark evidence) {
        return send(seals.seal(clients.topic(route), key, message, evidence)).replaceWithVoid();
    }

    public Uni<EvidenceMark> publish(Evidence evidence) {
        return send(seals.seal(clients.topic(Topic.EVIDENCE), evidence.runId(), evidence, null))
                .map(written -> new EvidenceMark(written.partition(), written.offset()));
    }

    public Uni<Void> deadLetter(ConsumerRecord<byte[], byte[]> record, DeadLetter.Cause cause) {
        var letter = new DeadLetter(
                record.topic(), record.partition(), record.offset(), clients.service(), cause, Instant.now());
        String place = record.topic() + "/" + record.partition() + "/" + record.offset();
        LOG.warnf("The record at %s is a dead letter: %s.", place, Words.of(cause));
        meters.deadLetter(cause);
        return publish(Topic.DEAD_LETTERS, place, letter);
    }

    private Uni<RecordMetadata> send(ProducerRecord<byte[], byte[]> record) {
        return Uni.createFrom()
                .deferred(() -> producer.send(record))
                .onFailure(Outbox::mayPass)
                .invoke(failure -> LOG.errorf(
                        "Cannot write to %s, and will try again. Check that the topic exists and that this service may"
                                + " write to it. Kafka said: %s",
                        record.topic(), failure.getMessage()))
                .onFailure(Outbox::mayPass)
                .retry()
                .withBackOff(Duration.ofMillis(200), Duration.ofSeconds(5))
                .indefinitely();
    }

    private static boolean mayPass(Throwable failure) {
        return !(failure instanceof RecordTooLargeException);
    }
}
