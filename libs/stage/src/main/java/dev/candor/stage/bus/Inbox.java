package dev.candor.stage.bus;

import dev.candor.message.Route;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.kafka.KafkaConnector;
import io.smallrye.reactive.messaging.kafka.api.IncomingKafkaRecordMetadata;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.spi.Connector;
import org.jboss.logging.Logger;

/** Works on many of a topic's records at once, and acknowledges each only when its work is safely published. */
@Singleton
public final class Inbox {
    private static final Logger LOG = Logger.getLogger(Inbox.class);
    private static final Duration DRAIN_TIME = Duration.ofSeconds(3);

    /** The work on one record. It runs on a worker thread, and the record is acknowledged when the result completes. */
    public interface Work {
        Uni<Void> on(ConsumerRecord<byte[], byte[]> record);
    }

    private final KafkaConnector connector;
    private final KafkaClients clients;
    private final Lag lag;
    private final Map<String, String> topicsByChannel = new ConcurrentHashMap<>();
    private final AtomicInteger inFlight = new AtomicInteger();
    private volatile boolean stopping;

    Inbox(@Connector(KafkaConnector.CONNECTOR_NAME) KafkaConnector connector, KafkaClients clients, Lag lag) {
        this.connector = connector;
        this.clients = clients;
        this.lag = lag;
    }

    public void consume(Route route, Lane lane, Work work) {
        String topic = clients.topic(route);
        String channel = topic.substring(topic.lastIndexOf(route.topic().named("")) + 1);
        Executor workers = workers(channel, lane);
        topicsByChannel.put(channel, topic);
        lag.watch(channel, topic);
        Multi.createFrom()
                .publisher(connector.getPublisher(clients.incomingChannel(channel, topic)))
                .onItem()
                .transformToUni(message -> process(message, workers, work))
                .merge(lane.inFlight())
                .subscribe()
                .with(done -> {}, failure -> giveUp(topic, failure));
    }

    /** Whether shutdown has begun, after which a failure is the shutdown's doing and the record must come again. */
    public boolean stopping() {
        return stopping;
    }

    /** The topics whose consumer has yet to join its group. */
    List<String> topicsNotJoined() {
        return topicsByChannel.entrySet().stream()
                .filter(entry -> !joined(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Lets work in hand finish. What takes longer is never acknowledged, and so goes to another replica. */
    void drain(@Observes ShutdownEvent shutdown) throws InterruptedException {
        stopping = true;
        Instant limit = Instant.now().plus(DRAIN_TIME);
        while (inFlight.get() > 0 && Instant.now().isBefore(limit)) {
            Thread.sleep(20);
        }
    }

    private boolean joined(String channel) {
        var consumer = connector.getConsumer(channel);
        return consumer != null
                && consumer.runOnPollingThread(client -> client.groupMetadata().generationId() >= 0)
                        .ifNoItem()
                        .after(Duration.ofSeconds(2))
                        .recoverWithItem(false)
                        .await()
                        .indefinitely();
    }

    private Uni<Void> process(Message<?> message, Executor workers, Work work) {
        if (stopping) {
            return Uni.createFrom().nothing();
        }
        inFlight.incrementAndGet();
        return Uni.createFrom()
                .deferred(() -> work.on(recordOf(message)))
                .runSubscriptionOn(workers)
                .chain(() -> Uni.createFrom().completionStage(message.ack()))
                .eventually(() -> {
                    inFlight.decrementAndGet();
                });
    }

    /** Exits, so that whatever supervises this service starts it again from the last acknowledged record. */
    private void giveUp(String topic, Throwable failure) {
        if (!stopping) {
            LOG.fatalf(failure, "Cannot go on reading %s.", topic);
            Quarkus.asyncExit(1);
        }
    }

    @SuppressWarnings("unchecked") // The channel's deserializers make both parts bytes.
    private static ConsumerRecord<byte[], byte[]> recordOf(Message<?> message) {
        return message.getMetadata(IncomingKafkaRecordMetadata.class)
                .orElseThrow()
                .getRecord();
    }

    private static Executor workers(String channel, Lane lane) {
        var count = new AtomicInteger();
        ThreadFactory threads = task -> {
            var thread = new Thread(task, channel + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
        return lane.blocks()
                ? Executors.newCachedThreadPool(threads)
                : Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), threads);
    }
}
