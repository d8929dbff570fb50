package dev.candor.stage.bus;

import static java.util.Objects.requireNonNullElse;

import dev.candor.message.Party;
import dev.candor.message.Tenants;
import dev.candor.stage.StageSettings;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;

/**
 * A service is not ready until it has once found all of its topics, with its rights to them. Otherwise a missing right
 * would show only when the first run needed it, perhaps weeks later.
 */
@Readiness
@Singleton
final class RightsReadiness implements HealthCheck {
    private static final Logger LOG = Logger.getLogger(RightsReadiness.class);
    private static final Duration RETRY = Duration.ofSeconds(2);

    private volatile List<String> missing = List.of("Kafka has yet to answer.");

    void start(@Observes StartupEvent startup, KafkaClients clients, StageSettings settings) {
        Set<String> tenants = Tenants.parse(settings.tenants().orElse("{}")).keySet();
        Rights rights = Rights.of(Party.withId(clients.service()), settings.topicPrefix(), tenants);
        var thread = new Thread(() -> awaitRights(rights, clients), "rights");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public HealthCheckResponse call() {
        List<String> now = missing;
        return HealthCheckResponse.named("rights")
                .status(now.isEmpty())
                .withData("missing", String.join(" ", now))
                .build();
    }

    private void awaitRights(Rights rights, KafkaClients clients) {
        try {
            look(rights, clients);
            while (!missing.isEmpty()) {
                Thread.sleep(RETRY.toMillis());
                look(rights, clients);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void look(Rights rights, KafkaClients clients) throws InterruptedException {
        List<String> found;
        try (Admin admin = clients.newAdmin()) {
            found = rights.missing(admin);
        } catch (KafkaException e) {
            found = List.of("No Kafka client can be made: " + requireNonNullElse(e.getCause(), e));
        }
        if (!found.isEmpty() && !found.equals(missing)) {
            LOG.errorf("The %s is not ready. %s", clients.service(), String.join(" ", found));
        }
        missing = found;
    }
}
