package dev.candor.stage;

import dev.candor.message.Topic;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The settings of every service. Each is a variable: {@code topicPrefix} is {@code CANDOR_TOPIC_PREFIX}. */
@ConfigMapping(prefix = "candor")
public interface StageSettings {
    String kafkaBootstrap();

    /** A file of Kafka client properties, for TLS and SASL. */
    Optional<Path> kafkaProperties();

    @WithDefault(Topic.DEFAULT_PREFIX)
    String topicPrefix();

    /** The first signs and all verify, so that a key can be replaced while runs are in flight. */
    List<String> pipelineKeys();

    /** A JSON object from each tenant's name to the claims that the writers of its own question topic have. */
    Optional<String> tenants();

    /** A contract file, or a folder of them. */
    Optional<Path> contracts();

    /** A name that this replica keeps across restarts, which lets it take its partitions back at once. */
    Optional<String> instance();

    /** How long an outage of a source or a model is waited out before questions fail. */
    @WithDefault("30s")
    Duration outagePatience();
}
