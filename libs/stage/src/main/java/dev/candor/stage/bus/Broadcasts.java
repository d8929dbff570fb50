package dev.candor.stage.bus;

import dev.candor.message.Topic;
import dev.candor.text.Words;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/** Follows a topic that every replica must see whole, and so reads in no consumer group. */
@Singleton
public final class Broadcasts {
    private static final Logger LOG = Logger.getLogger(Broadcasts.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration RETRY = Duration.ofSeconds(1);

    public enum From {
        BEGINNING,
        NOW
    }

    private final KafkaClients clients;
    private final Seals seals;
    private final Outbox outbox;

    Broadcasts(KafkaClients clients, Seals seals, Outbox outbox) {
        this.clients = clients;
        this.seals = seals;
        this.outbox = outbox;
    }

    /**
     * Gives each trusted message to the listener, in order, on a thread of its own.
     *
     * @return completes when the listener has had all that the topic held at the start
     */
    public <T> CompletableFuture<Void> follow(Topic topic, From from, Class<T> type, Consumer<T> listener) {
        var follower = new Follower<>(clients.topic(topic), from, type, listener);
        var thread = new Thread(follower::run, Words.of(topic));
        thread.setDaemon(true);
        thread.start();
        return follower.caughtUp;
    }

    private final class Follower<T> {
        final CompletableFuture<Void> caughtUp = new CompletableFuture<>();
        private final Map<TopicPartition, Long> backlogEnds = new HashMap<>();
        private final Set<TopicPartition> followed = new HashSet<>();
        private final String topic;
        private final From from;
        private final Class<T> type;
        private final Consumer<T> listener;

        Follower(String topic, From from, Class<T> type, Consumer<T> listener) {
            this.topic = topic;
            this.from = from;
            this.type = type;
            this.listener = listener;
        }

        void run() {
            try (KafkaConsumer<byte[], byte[]> reader = clients.newReader()) {
                while (true) {
                    try {
                        read(reader);
                    } catch (RuntimeException e) {
                        LOG.errorf("Cannot read %s, and will try again: %s", topic, e.toString());
                        Thread.sleep(RETRY.toMillis());
                    }
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        private void read(KafkaConsumer<byte[], byte[]> reader) {
            assignNewPartitions(reader);
            backlogEnds.entrySet().removeIf(end -> reader.position(end.getKey()) >= end.getValue());
            if (backlogEnds.isEmpty()) {
                caughtUp.complete(null);
            }
            reader.poll(POLL).forEach(this::deliver);
        }

        /** A partition that is added later is read from its beginning. */
        private void assignNewPartitions(KafkaConsumer<byte[], byte[]> reader) {
            List<TopicPartition> partitions = reader.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList();
            if (partitions.isEmpty()) {
                throw new KafkaException("the topic does not exist");
            }
            if (partitions.size() == followed.size()) {
                return;
            }
            reader.assign(partitions);
            if (followed.isEmpty() && from == From.NOW) {
                reader.endOffsets(partitions).forEach(reader::seek);
            } else if (followed.isEmpty()) {
                backlogEnds.putAll(reader.endOffsets(partitions));
            }
            followed.addAll(partitions);
        }

        private void deliver(ConsumerRecord<byte[], byte[]> record) {
            Unsealed<T> unsealed = seals.unseal(record, type);
            if (unsealed instanceof Unsealed.Trusted<T> trusted) {
                listener.accept(trusted.message());
            } else if (unsealed instanceof Unsealed.Poison<T> poison) {
                outbox.deadLetter(record, poison.cause()).await().indefinitely();
            }
        }
    }
}
