package dev.candor.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The HTTP client of every provider. Unlike langchain4j's own, it keeps an error's headers and limits each call's time. */
final class ProviderHttpClient implements HttpClient {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

    private final java.net.http.HttpClient client = java.net.http.HttpClient.newBuilder()
            .version(java.net.http.HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT)
            // Nothing that it runs blocks, and its own pool would grow by a thread for each call in a burst.
            .executor(Runnable::run)
            .build();

    @SuppressWarnings("ThreadLocalUsage") // langchain4j passes nothing from a call down to its HTTP request.
    private final ThreadLocal<Duration> timeLimit = new ThreadLocal<>();

    <T> T within(Duration limit, Supplier<T> call) {
        timeLimit.set(limit);
        try {
            return call.get();
        } finally {
            timeLimit.remove();
        }
    }

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        return executeAsync(request).join();
    }

    /** A request's own time-out ends at the response's headers, so the wait for the whole is limited instead. */
    @Override
    public CompletableFuture<SuccessfulHttpResponse> executeAsync(HttpRequest request) {
        var post = java.net.http.HttpRequest.newBuilder(URI.create(request.url()))
                .POST(BodyPublishers.ofByteArray(request.body().getBytes(UTF_8)));
        request.headers().forEach((name, values) -> values.forEach(value -> post.header(name, value)));
        CompletableFuture<HttpResponse<String>> exchange =
                client.sendAsync(post.build(), HttpResponse.BodyHandlers.ofString());
        return exchange.thenApply(ProviderHttpClient::successful)
                .orTimeout(requireNonNull(timeLimit.get()).toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((response, failure) -> {
                    if (failure instanceof TimeoutException) {
                        exchange.cancel(true);
                    }
                });
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        throw new UnsupportedOperationException("Candor does not stream replies.");
    }

    private static SuccessfulHttpResponse successful(HttpResponse<String> response) {
        if (response.statusCode() / 100 != 2) {
            String retryAfter = response.headers().firstValue("Retry-After").orElse(null);
            throw new ProviderError(response.statusCode(), response.body(), retryAfter);
        }
        return SuccessfulHttpResponse.builder()
                .statusCode(response.statusCode())
                .headers(response.headers().map())
                .body(response.body())
                .build();
    }

    /** The form in which langchain4j takes a client. Its settings of time are passed over. */
    record Builder(ProviderHttpClient client) implements HttpClientBuilder {
        @Override
        public Duration connectTimeout() {
            return CONNECT_TIMEOUT;
        }

        @Override
        public Builder connectTimeout(Duration ignored) {
            return this;
        }

        @Override
        public @Nullable Duration readTimeout() {
            return null;
        }

        @Override
        public Builder readTimeout(Duration ignored) {
            return this;
        }

        @Override
        public HttpClient build() {
            return client;
        }
    }
}
