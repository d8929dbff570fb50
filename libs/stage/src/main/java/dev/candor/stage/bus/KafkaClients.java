package dev.candor.stage.bus;

import dev.candor.message.Route;
import dev.candor.message.Topic;
import dev.candor.stage.StageSettings;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.reactive.messaging.ClientCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** How this service's Kafka clients connect and behave. */
@Singleton
public final class KafkaClients implements ClientCustomizer<Map<String, Object>> {
    private static final int BATCH_BYTES = 128 * 1024;

    private final StageSettings settings;
    private final String service;
    private final Map<String, Object> connection = new HashMap<>();

    KafkaClients(StageSettings settings, @ConfigProperty(name = "quarkus.application.name") String service) {
        this.settings = settings;
        this.service = service;
        settings.kafkaProperties().map(KafkaClients::read).ifPresent(connection::putAll);
        connection.put("bootstrap.servers", settings.kafkaBootstrap());
    }

    public String service() {
        return service;
    }

    public String topic(Topic topic) {
        return topic.named(settings.topicPrefix());
    }

    public String topic(Route route) {
        return route.named(settings.topicPrefix());
    }

    /** The operator's properties go in last and untouched: SmallRye would turn a password of 007 into 7. */
    @Override
    public Map<String, Object> customize(String channel, Config channelConfig, Map<String, Object> client) {
        client.putAll(connection);
        return client;
    }

    /** A consumer in no group, for a reader that chooses its own partitions and offsets. */
    public KafkaConsumer<byte[], byte[]> newReader() {
        return newConsumer(Map.of());
    }

    /** The same, but the brokers let records gather for a moment, so that each poll returns a batch. */
    public KafkaConsumer<byte[], byte[]> newBatchReader() {
        return newConsumer(Map.of(
                "fetch.min.bytes", String.valueOf(1024 * 1024),
                "fetch.max.wait.ms", "50",
                "max.poll.records", "2000"));
    }

    /** A consumer in a group of this service, for a reader that keeps its own offsets. */
    public KafkaConsumer<byte[], byte[]> newGroupReader(String purpose) {
        return newConsumer(membership(purpose));
    }

    Admin newAdmin() {
        return Admin.create(connection);
    }

    String group(String purpose) {
        return settings.topicPrefix() + "." + service + "." + purpose;
    }

    Config incomingChannel(String name, String topic) {
        Map<String, String> channel = new HashMap<>(consumerDefaults());
        channel.putAll(membership(name));
        channel.put("topic", topic);
        // A run may wait on a model for longer than any limit that could be set here.
        channel.put("throttled.unprocessed-record-max-age.ms", "0");
        channel.put("auto.commit.interval.ms", "250");
        // Commits, and each partition's first record, queue behind a poll.
        channel.put("poll-timeout", "100");
        channel.put("max.poll.records", "256");
        channel.put("graceful-shutdown", "false");
        return channel(name, channel);
    }

    Config outgoingChannel(String name) {
        Map<String, String> channel = new HashMap<>();
        channel.put("key.serializer", ByteArraySerializer.class.getName());
        channel.put("value.serializer", ByteArraySerializer.class.getName());
        channel.put("acks", "all");
        channel.put("enable.idempotence", "true");
        channel.put("linger.ms", "0");
        // A lone record leaves at once, and under load all that gathered during one request leaves in the next.
        channel.put("max.in.flight.requests.per.connection", "1");
        channel.put("batch.size", String.valueOf(BATCH_BYTES));
        channel.put("delivery.timeout.ms", String.valueOf(Integer.MAX_VALUE));
        channel.put("max.block.ms", "10000");
        channel.put("close-timeout", "2000");
        channel.put("health-enabled", "false");
        return channel(name, channel);
    }

    private KafkaConsumer<byte[], byte[]> newConsumer(Map<String, String> particulars) {
        Map<String, Object> properties = new HashMap<>(consumerDefaults());
        properties.putAll(particulars);
        properties.putAll(connection);
        return new KafkaConsumer<>(properties);
    }

    private static Map<String, String> consumerDefaults() {
        return Map.of(
                "key.deserializer", ByteArrayDeserializer.class.getName(),
                "value.deserializer", ByteArrayDeserializer.class.getName(),
                "auto.offset.reset", "earliest",
                "enable.auto.commit", "false",
                "allow.auto.create.topics", "false",
                "isolation.level", "read_committed",
                "fetch.max.bytes", String.valueOf(4 * 1024 * 1024));
    }

    private Map<String, String> membership(String purpose) {
        Map<String, String> membership = new HashMap<>();
        membership.put("group.id", group(purpose));
        membership.put("session.timeout.ms", "10000");
        membership.put("heartbeat.interval.ms", "1000");
        settings.instance().ifPresent(instance -> membership.put("group.instance.id", service + "." + instance));
        return membership;
    }

    private Config channel(String name, Map<String, String> properties) {
        properties.put("channel-name", name);
        properties.put("client.id", service + "." + name);
        properties.put("bootstrap.servers", settings.kafkaBootstrap());
        properties.put("cloud-events", "false");
        properties.put("tracing-enabled", "false");
        return new SmallRyeConfigBuilder()
                .withSources(new PropertiesConfigSource(properties, name))
                .build();
    }

    private static Map<String, String> read(Path file) {
        var properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
        } catch (IOException e) {
            throw new UncheckedIOException("CANDOR_KAFKA_PROPERTIES names a file that cannot be read: " + file, e);
        }
        return properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(name -> name, properties::getProperty));
    }
}
