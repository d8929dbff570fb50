package dev.candor.model.chat;

import dev.candor.message.Failure;
import dev.candor.provider.Endpoint;
import dev.candor.stage.RunFault;
import dev.candor.stage.StageSettings;
import jakarta.inject.Singleton;
import java.util.List;

/** The deployment's models: none, one, or one for each draft. */
@Singleton
public final class Models {
    private final List<Model> models;

    Models(ModelSettings settings, StageSettings stage) {
        models = endpoints(settings).stream()
                .map(endpoint -> new Model(
                        endpoint,
                        new ProviderLine(
                                endpoint, settings.modelTimeout(), settings.modelMaxTokens(), stage.outagePatience())))
                .toList();
    }

    public boolean any() {
        return !models.isEmpty();
    }

    public Model forPlans() {
        return forDraft(1);
    }

    /** Throws {@link RunFault} when this service has no model, though the one before it had. */
    public Model forDraft(int number) {
        if (models.isEmpty()) {
            throw new RunFault(
                    Failure.Reason.MODEL_UNAVAILABLE, "The question needs a model, and CANDOR_MODEL is not set.");
        }
        return models.get(Math.min(number, models.size()) - 1);
    }

    private static List<Endpoint> endpoints(ModelSettings settings) {
        if (settings.model().isEmpty()) {
            return List.of();
        }
        var first = Endpoint.of("CANDOR_MODEL", settings.model().get(), settings.modelUrl(), settings.modelKey());
        if (settings.secondModel().isEmpty()) {
            return List.of(first);
        }
        var second = Endpoint.of(
                "CANDOR_SECOND_MODEL",
                settings.secondModel().get(),
                settings.secondModelUrl(),
                settings.secondModelKey());
        if (second.provider() == first.provider() && settings.secondModelUrl().isEmpty()) {
            second = new Endpoint(
                    first.provider(),
                    second.name(),
                    first.url(),
                    settings.secondModelKey().orElse(first.key()));
        }
        return List.of(first, second);
    }
}
