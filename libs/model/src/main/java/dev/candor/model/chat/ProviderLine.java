package dev.candor.model.chat;

import dev.candor.message.Failure;
import dev.candor.provider.ChatClient;
import dev.candor.provider.Endpoint;
import dev.candor.provider.ProviderError;
import dev.candor.stage.Outages;
import dev.candor.stage.RunFault;
import dev.candor.stage.telemetry.RunLog;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeoutException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Gets a request to a provider and its response back, through time limits, rate limits and short outages. */
final class ProviderLine {
    private static final Logger LOG = Logger.getLogger(ProviderLine.class);
    private static final int LONGEST_LOGGED_BODY = 500;

    record Timed(ChatResponse response, Duration latency) {}

    private final Endpoint endpoint;
    private final ChatClient client;
    private final Duration timeout;
    private final Outages outages;

    private volatile boolean takesTemperature = true;

    ProviderLine(Endpoint endpoint, Duration timeout, int maxTokens, Duration patience) {
        this.endpoint = endpoint;
        this.client = new ChatClient(endpoint, maxTokens);
        this.timeout = timeout;
        this.outages = new Outages(Failure.Reason.MODEL_UNAVAILABLE, patience);
    }

    Uni<Timed> send(String runId, ChatRequest.Builder request, @Nullable Instant deadline) {
        return outages.rideOutWithoutBlocking(deadline, () -> sendOnce(runId, request, deadline));
    }

    private Uni<Timed> sendOnce(String runId, ChatRequest.Builder request, @Nullable Instant deadline) {
        boolean withTemperature = takesTemperature;
        ChatRequest built = request.temperature(withTemperature ? 0.0 : null).build();
        long started = System.nanoTime();
        return Uni.createFrom()
                .completionStage(client.chat(built, RunFault.timeLeft(timeout, deadline)))
                .map(response -> new Timed(response, Duration.ofNanos(System.nanoTime() - started)))
                .onFailure()
                .recoverWithUni(failure -> {
                    if (withTemperature && failure instanceof ProviderError error && error.rejectsTemperature()) {
                        takesTemperature = false;
                        return Uni.createFrom().deferred(() -> sendOnce(runId, request, deadline));
                    }
                    return Uni.createFrom().failure(() -> RunLog.during(runId, () -> outageBehind(failure, deadline)));
                });
    }

    private Outages.Unavailable outageBehind(Throwable failure, @Nullable Instant deadline) {
        if (failure instanceof ProviderError error) {
            return unavailable(error);
        }
        if (failure instanceof TimeoutException) {
            RunFault.checkDeadline(deadline);
            return unavailable("did not reply within " + timeout.toSeconds() + " s.", Duration.ZERO);
        }
        LOG.warnf("A call to %s ended in %s.", endpoint, failure.getMessage());
        return unavailable(
                "cannot be reached, or does not speak its provider's protocol. Check its URL.", Duration.ZERO);
    }

    /** Throws a {@link RunFault} instead when trying again cannot help. */
    private Outages.Unavailable unavailable(ProviderError error) {
        String status = " (HTTP " + error.status() + ").";
        if (error.mayPass()) {
            return unavailable(
                    (error.status() == 429 ? "is limiting the rate" : "is failing") + status, error.retryAfter());
        }
        String cause = switch (error.status()) {
            case 401, 403 -> "rejected its key (HTTP " + error.status() + "); set CANDOR_MODEL_KEY to a valid one.";
            case 404 -> "was not found" + status + " Check CANDOR_MODEL and CANDOR_MODEL_URL.";
            default -> {
                LOG.errorf("%s rejected a request: %s", endpoint, withoutKey(error.body()));
                yield "rejected the request" + status + " The service's log has its reason.";
            }
        };
        throw new RunFault(Failure.Reason.MODEL_UNAVAILABLE, "The model " + endpoint + " " + cause);
    }

    private Outages.Unavailable unavailable(String cause, Duration retryAfter) {
        return new Outages.Unavailable("The model " + endpoint + " " + cause, retryAfter);
    }

    private String withoutKey(String body) {
        String safe = endpoint.key() == null ? body : body.replace(endpoint.key(), "(key)");
        return safe.substring(0, Math.min(safe.length(), LONGEST_LOGGED_BODY));
    }
}
