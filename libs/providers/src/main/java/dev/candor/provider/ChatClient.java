package dev.candor.provider;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;

/** Makes single calls to one model, each within a time limit. It never tries again. */
public final class ChatClient {
    private static final Executor WAITING_THREADS = Executors.newCachedThreadPool(task -> {
        var thread = new Thread(task, "model-call");
        thread.setDaemon(true);
        return thread;
    });

    private final ProviderHttpClient http = new ProviderHttpClient();
    private final Provider provider;
    private final ChatModel model;

    public ChatClient(Endpoint endpoint, int maxTokens) {
        provider = endpoint.provider();
        model = provider.connect(endpoint, new ProviderHttpClient.Builder(http), maxTokens);
    }

    /**
     * Fails with a {@link ProviderError}, a {@link TimeoutException}, or else an {@link IOException}: the model cannot
     * be reached, or its reply is not in its provider's protocol.
     */
    public CompletableFuture<ChatResponse> chat(ChatRequest request, Duration limit) {
        CompletableFuture<ChatResponse> call = provider.blocks()
                ? CompletableFuture.supplyAsync(() -> http.within(limit, () -> model.chat(request)), WAITING_THREADS)
                : http.within(limit, () -> model.chatAsync(request));
        return call.exceptionallyCompose(failure -> CompletableFuture.failedFuture(plain(failure)));
    }

    /** Each provider's client wraps a failure in its own way, in messages that may quote the URL, which is a secret. */
    private static Throwable plain(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return root instanceof ProviderError || root instanceof TimeoutException
                ? root
                : new IOException(root.getClass().getName());
    }
}
