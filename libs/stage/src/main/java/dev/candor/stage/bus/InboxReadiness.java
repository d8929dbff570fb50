package dev.candor.stage.bus;

import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A service is ready once it is reading all of its topics. */
@Readiness
@Singleton
final class InboxReadiness implements HealthCheck {
    private final Inbox inbox;

    InboxReadiness(Inbox inbox) {
        this.inbox = inbox;
    }

    @Override
    public HealthCheckResponse call() {
        List<String> waiting = inbox.topicsNotJoined();
        return HealthCheckResponse.named("topics")
                .status(waiting.isEmpty())
                .withData("waiting_for", String.join(", ", waiting))
                .build();
    }
}
