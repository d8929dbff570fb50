package dev.candor.gateway.runs;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A gateway is ready once no reply can pass it by. */
@Readiness
@Singleton
final class RepliesReadiness implements HealthCheck {
    private final Runs runs;

    RepliesReadiness(Runs runs) {
        this.runs = runs;
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("replies").status(runs.isFollowing()).build();
    }
}
