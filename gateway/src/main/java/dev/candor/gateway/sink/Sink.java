package dev.candor.gateway.sink;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.gateway.GatewaySettings;
import dev.candor.gateway.Problem;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import io.vertx.mutiny.core.Vertx;
import io.vertx.mutiny.core.http.HttpClient;
import io.vertx.mutiny.core.http.HttpClientRequest;
import io.vertx.mutiny.core.http.HttpClientResponse;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The evidence sink, which keeps trails and recent answers. Every failure here is a {@link Problem}. */
@Singleton
public final class Sink {
    private static final Logger LOG = Logger.getLogger(Sink.class);
    private static final int CONNECTIONS = 32;
    private static final int MOST_QUEUED = 1024;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    public record StoredRun(
            String runId,
            String caller,
            boolean ended,
            @Nullable Answer answer) {}

    private final HttpClient client;
    private final String url;
    private final String authorization;

    Sink(Vertx vertx, GatewaySettings settings) {
        client = vertx.createHttpClient(
                new HttpClientOptions().setMaxPoolSize(CONNECTIONS).setMaxWaitQueueSize(MOST_QUEUED));
        url = settings.sinkUrl().toString().replaceFirst("/$", "");
        authorization = "Bearer " + settings.sinkToken();
    }

    public Uni<Optional<StoredRun>> run(String runId) {
        return find("/runs/" + runId, StoredRun.class);
    }

    public Uni<Optional<ObjectNode>> trail(String runId) {
        return find("/runs/" + runId + "/trail", ObjectNode.class);
    }

    private <T> Uni<Optional<T>> find(String path, Class<T> type) {
        return send(HttpMethod.GET, path, PATIENCE)
                .chain(response -> response.statusCode() == 404
                        ? Uni.createFrom().item(Optional.<T>empty())
                        : body(response).map(json -> Optional.of(Json.read(json, type))))
                .onFailure()
                .transform(Sink::asProblem);
    }

    private Uni<HttpClientResponse> send(HttpMethod method, String path, Duration patience) {
        var request = new RequestOptions()
                .setMethod(method)
                .setAbsoluteURI(url + path)
                .putHeader("Authorization", authorization)
                .setConnectTimeout(PATIENCE.toMillis())
                .setIdleTimeout(patience.toMillis());
        return client.request(request).chain(HttpClientRequest::send);
    }

    private static Uni<byte[]> body(HttpClientResponse response) {
        return response.body().map(body -> {
            if (response.statusCode() != 200) {
                throw new IllegalStateException("it answered with status " + response.statusCode());
            }
            return body.getBytes();
        });
    }

    private static Throwable asProblem(Throwable failure) {
        if (failure instanceof Problem) {
            return failure;
        }
        LOG.warnf("The evidence sink cannot be read: %s", failure.toString());
        return Problem.unavailable("The evidence sink cannot be read just now. Trails catch up when it is back.");
    }
}
