package dev.candor.stage.bus;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * How many records each of this service's groups has yet to acknowledge. The brokers are asked, because a consumer's
 * own figure stands still while it is paused, which is when it matters. Each scrape starts the measurement that the next
 * one reports, so nothing is spent while nobody looks, and a slow broker delays no scrape.
 */
@Singleton
final class Lag {
    private static final Logger LOG = Logger.getLogger(Lag.class);

    private final MeterRegistry registry;
    private final KafkaClients clients;
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final Map<String, Long> byTopic = new ConcurrentHashMap<>();
    private final Set<String> measuring = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Admin admin;

    Lag(MeterRegistry registry, KafkaClients clients) {
        this.registry = registry;
        this.clients = clients;
    }

    void watch(String channel, String topic) {
        byTopic.put(topic, 0L);
        Gauge.builder("candor.lag", () -> report(clients.group(channel), topic))
                .tag("topic", channel)
                .register(registry);
    }

    @PreDestroy
    void stop() {
        thread.shutdownNow();
        Optional.ofNullable(admin).ifPresent(open -> open.close(Duration.ZERO));
    }

    private long report(String group, String topic) {
        if (measuring.add(topic)) {
            thread.execute(() -> refresh(group, topic));
        }
        return byTopic.getOrDefault(topic, 0L);
    }

    private void refresh(String group, String topic) {
        try {
            if (admin == null) {
                admin = clients.newAdmin();
            }
            byTopic.put(topic, measure(admin, group, topic));
        } catch (ExecutionException | KafkaException e) {
            LOG.warnf("The lag on %s could not be measured: %s", topic, e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            measuring.remove(topic);
        }
    }

    private static long measure(Admin admin, String group, String topic)
            throws ExecutionException, InterruptedException {
        List<TopicPartition> partitions = admin.describeTopics(List.of(topic)).allTopicNames().get().values().stream()
                .flatMap(description -> description.partitions().stream())
                .map(info -> new TopicPartition(topic, info.partition()))
                .toList();
        Map<TopicPartition, ListOffsetsResultInfo> starts = offsets(admin, partitions, OffsetSpec.earliest());
        Map<TopicPartition, ListOffsetsResultInfo> ends = offsets(admin, partitions, OffsetSpec.latest());
        Map<TopicPartition, OffsetAndMetadata> committed = admin.listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get();
        long lag = 0;
        for (TopicPartition partition : partitions) {
            OffsetAndMetadata commit = committed.get(partition);
            long start = requireNonNull(starts.get(partition)).offset();
            long reached = commit == null ? start : Math.max(start, commit.offset());
            lag += Math.max(0, requireNonNull(ends.get(partition)).offset() - reached);
        }
        return lag;
    }

    private static Map<TopicPartition, ListOffsetsResultInfo> offsets(
            Admin admin, List<TopicPartition> partitions, OffsetSpec which)
            throws ExecutionException, InterruptedException {
        return admin.listOffsets(partitions.stream().collect(Collectors.toMap(each -> each, each -> which)))
                .all()
                .get();
    }
}
