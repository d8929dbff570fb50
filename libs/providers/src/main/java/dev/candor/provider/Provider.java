package dev.candor.provider;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.ollama.OllamaChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What differs between providers. No client retries by itself: its caller does, the same way for all. */
public enum Provider {
    OPENAI("https://api.openai.com/v1", "OPENAI_API_KEY"),
    ANTHROPIC("https://api.anthropic.com/v1/", "ANTHROPIC_API_KEY"),
    OLLAMA("http://localhost:11434", null);

    /** Ollama's own default is small, and it drops the start of a longer prompt without saying so. */
    private static final int OLLAMA_CONTEXT_TOKENS = 16_384;

    /** Local servers need no key, but the clients insist on one. */
    private static final String NO_KEY = "none";

    private final String defaultUrl;
    private final @Nullable String keyVariable;

    Provider(String defaultUrl, @Nullable String keyVariable) {
        this.defaultUrl = defaultUrl;
        this.keyVariable = keyVariable;
    }

    String defaultUrl() {
        return defaultUrl;
    }

    Optional<String> keyFromEnvironment() {
        return Optional.ofNullable(keyVariable).map(System::getenv).filter(key -> !key.isBlank());
    }

    /** Whether a call takes up a thread while it waits, as it does with langchain4j's client for Ollama. */
    boolean blocks() {
        return this == OLLAMA;
    }

    ChatModel connect(Endpoint endpoint, HttpClientBuilder http, int maxTokens) {
        String key = requireNonNullElse(endpoint.key(), NO_KEY);
        return switch (this) {
            case OPENAI ->
                OpenAiChatModel.builder()
                        .httpClientBuilder(http)
                        .baseUrl(endpoint.url())
                        .apiKey(key)
                        .modelName(endpoint.name())
                        .maxCompletionTokens(maxTokens)
                        .maxRetries(0)
                        .build();
            case ANTHROPIC ->
                AnthropicChatModel.builder()
                        .httpClientBuilder(http)
                        .baseUrl(endpoint.url())
                        .apiKey(key)
                        .modelName(endpoint.name())
                        .maxTokens(maxTokens)
                        .cacheSystemMessages(true)
                        .maxRetries(0)
                        .build();
            case OLLAMA ->
                OllamaChatModel.builder()
                        .httpClientBuilder(http)
                        .baseUrl(endpoint.url())
                        .customHeaders(endpoint.key() == null ? Map.of() : Map.of("Authorization", "Bearer " + key))
                        .modelName(endpoint.name())
                        .numCtx(OLLAMA_CONTEXT_TOKENS)
                        .numPredict(maxTokens)
                        .maxRetries(0)
                        .build();
        };
    }
}
