package dev.candor.sink;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The sink's own settings. Each is a variable: {@code chainKey} is {@code CANDOR_CHAIN_KEY}. */
@ConfigMapping(prefix = "candor")
public interface SinkSettings {
    /** The JDBC URL of the evidence database. */
    String evidenceUrl();

    Optional<String> evidenceUser();

    Optional<String> evidencePassword();

    /** The first chains new entries and all verify, so that the key can be replaced. */
    List<String> chainKey();

    /** What the gateway must present. */
    String sinkToken();

    /** How long an answer, with its rows, can be fetched again. */
    @WithDefault("24h")
    Duration answerRetention();

    /** How long a run's trail is kept after its last entry. Unset, it is kept for good. */
    Optional<Duration> trailRetention();
}
