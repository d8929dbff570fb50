package dev.candor.gateway.sink;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.gateway.GatewaySettings;
import dev.candor.gateway.Problem;
import dev.candor.message.Json;
import dev.candor.trail.RunTrail;
import dev.candor.trail.StoredRun;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import io.vertx.mutiny.core.Vertx;
import io.vertx.mutiny.core.buffer.Buffer;
import io.vertx.mutiny.core.http.HttpClient;
import io.vertx.mutiny.core.http.HttpClientRequest;
import io.vertx.mutiny.core.http.HttpClientResponse;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;

/** The evidence sink, which keeps trails and recent answers. Every failure here is a {@link Problem}. */
@Singleton
public final class Sink {
    private static final Logger LOG = Logger.getLogger(Sink.class);
    private static final int CONNECTIONS = 32;
    private static final int MOST_QUEUED = 1024;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** A verification reads every trail before it says a word. */
    private static final Duration VERIFICATION_PATIENCE = Duration.ofHours(1);

    private final HttpClient client;
    private final String url;
    private final String authorization;
    private final AtomicBoolean reachable = new AtomicBoolean(true);

    Sink(Vertx vertx, GatewaySettings settings) {
        client = vertx.createHttpClient(
                new HttpClientOptions().setMaxPoolSize(CONNECTIONS).setMaxWaitQueueSize(MOST_QUEUED));
        url = settings.sinkUrl().toString().replaceFirst("/$", "");
        authorization = "Bearer " + settings.sinkToken();
    }

    public Uni<Optional<StoredRun>> run(String runId) {
        return find("/runs/" + runId, StoredRun.class);
    }

    public Uni<Optional<RunTrail>> trail(String runId) {
        return find("/runs/" + runId + "/trail", RunTrail.class);
    }

    public <T> Uni<T> get(String uri, Class<T> type) {
        return read(send(HttpMethod.GET, uri, PATIENCE), type);
    }

    public Uni<JsonNode> verify() {
        return read(send(HttpMethod.POST, "/verification", VERIFICATION_PATIENCE), JsonNode.class);
    }

    /** The body is read only as fast as its subscriber takes it. */
    public Uni<Multi<byte[]>> stream(String uri) {
        return send(HttpMethod.GET, uri, VERIFICATION_PATIENCE)
                .map(response -> response.pause()
                        .toMulti()
                        .map(Buffer::getBytes)
                        .onCancellation()
                        .invoke(() -> response.request().reset()))
                .onFailure()
                .transform(this::asProblem);
    }

    private <T> Uni<Optional<T>> find(String uri, Class<T> type) {
        return get(uri, type)
                .map(Optional::of)
                .onFailure(failure -> failure instanceof Problem problem && problem.status() == 404)
                .recoverWithItem(Optional.empty());
    }

    private <T> Uni<T> read(Uni<HttpClientResponse> response, Class<T> type) {
        return response.chain(HttpClientResponse::body)
                .map(body -> Json.read(body.getBytes(), type))
                .onFailure()
                .transform(this::asProblem);
    }

    private Uni<HttpClientResponse> send(HttpMethod method, String uri, Duration patience) {
        var request = new RequestOptions()
                .setMethod(method)
                .setAbsoluteURI(url + uri)
                .putHeader("Authorization", authorization)
                .setConnectTimeout(PATIENCE.toMillis())
                .setIdleTimeout(patience.toMillis());
        // A request that was cancelled before it was sent would keep its connection from the pool for good.
        return Uni.createFrom()
                .completionStage(() -> client.request(request)
                        .chain(HttpClientRequest::send)
                        .chain(this::successful)
                        .subscribeAsCompletionStage()
                        .copy());
    }

    /** What the sink finds wrong with a request is the visitor's to hear. Any other error is an outage. */
    private Uni<HttpClientResponse> successful(HttpClientResponse response) {
        int status = response.statusCode();
        if (status == 200) {
            reachable.set(true);
            return Uni.createFrom().item(response);
        }
        return response.body().map(body -> {
            if (status == 400 || status == 404 || status == 409) {
                throw new Problem(
                        status,
                        Json.read(body.getBytes(), JsonNode.class)
                                .path("detail")
                                .asText());
            }
            throw new IllegalStateException("it answered with status " + status);
        });
    }

    private Throwable asProblem(Throwable failure) {
        if (failure instanceof Problem) {
            return failure;
        }
        if (reachable.getAndSet(false)) {
            LOG.warnf("The evidence sink at %s cannot be read: %s", url, failure.toString());
        }
        return Problem.unavailable("The evidence sink cannot be read just now. Trails catch up when it is back.");
    }
}
