package dev.candor.answerer.profile;

import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** The answerer is ready once its first profiles are out. A dead source does not count, or it would stop the others. */
@Readiness
@Singleton
final class ProfileReadiness implements HealthCheck {
    private final ProfileKeeper profiles;

    ProfileReadiness(ProfileKeeper profiles) {
        this.profiles = profiles;
    }

    @Override
    public HealthCheckResponse call() {
        List<String> waiting = profiles.untried();
        return HealthCheckResponse.named("profiles")
                .status(waiting.isEmpty())
                .withData("waiting_for", String.join(", ", waiting))
                .build();
    }
}
