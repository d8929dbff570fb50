package dev.candor.model.chat;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;

/** The settings of the services that call a model. {@code modelUrl} is {@code CANDOR_MODEL_URL}. */
@ConfigMapping(prefix = "candor")
public interface ModelSettings {
    /** {@code PROVIDER:NAME}. Without it there is no model, whatever keys the environment holds. */
    Optional<String> model();

    Optional<String> modelUrl();

    Optional<String> modelKey();

    /** Writes the second draft. It shares the first model's URL and key when it has the same provider and no URL. */
    Optional<String> secondModel();

    Optional<String> secondModelUrl();

    Optional<String> secondModelKey();

    @WithDefault("60s")
    Duration modelTimeout();

    /** The longest reply, a reasoning model's thoughts included. */
    @WithDefault("4096")
    int modelMaxTokens();
}
