package dev.candor.provider;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

/** Makes single calls to one model, on the caller's thread and within a time limit. It never tries again. */
public final class ChatClient {
    private final ProviderHttpClient http = new ProviderHttpClient();
    private final ChatModel model;

    public ChatClient(Endpoint endpoint, int maxTokens) {
        model = endpoint.provider().connect(endpoint, new ProviderHttpClient.Builder(http), maxTokens);
    }

    /**
     * Throws {@link ProviderError} for an HTTP error.
     *
     * @throws IOException when the model cannot be reached, or its reply is not in its provider's protocol. The
     *     messages of its causes may quote the URL, which is a secret.
     */
    public ChatResponse chat(ChatRequest request, Duration limit)
            throws IOException, TimeoutException, InterruptedException {
        try {
            return http.within(limit, () -> model.chat(request));
        } catch (RuntimeException failure) {
            // Each provider's client wraps a failure in its own way.
            Throwable root = failure;
            while (root.getCause() != null) {
                root = root.getCause();
            }
            if (root instanceof ProviderError error) {
                throw error;
            }
            if (root instanceof TimeoutException timeout) {
                throw timeout;
            }
            if (root instanceof InterruptedException interruption) {
                throw interruption;
            }
            throw new IOException(root.getClass().getName(), failure);
        }
    }
}
