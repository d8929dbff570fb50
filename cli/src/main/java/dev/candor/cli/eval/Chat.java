package dev.candor.cli.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.cli.CommandException;
import dev.candor.provider.ChatClient;
import dev.candor.provider.Endpoint;
import dev.candor.provider.ProviderError;
import dev.candor.provider.ReplyText;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;

/** A model that the harness asks by itself, outside the pipeline. */
final class Chat {

    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    private static final int DEFAULT_MAX_TOKENS = 4096;
    private static final int TRIES = 3;

    /** The JSON that is asked for. A reply is the last object that has the schema's first required key. */
    record Form(String name, JsonObjectSchema schema) {}

    sealed interface Reply {}

    record Said(JsonNode json, TokenUsage usage) implements Reply {}

    record Fault(String message) implements Reply {}

    private final Endpoint endpoint;
    private final Duration timeout;
    private final ChatClient client;
    private volatile boolean takesTemperature = true;

    private Chat(Endpoint endpoint, Duration timeout, int maxTokens) {
        this.timeout = timeout;
        this.endpoint = endpoint;
        this.client = new ChatClient(endpoint, maxTokens);
    }

    /** The model that {@code variable} names, with its {@code _URL}, {@code _KEY} and {@code _MAX_TOKENS}. */
    static Optional<Chat> named(String variable, Map<String, String> environment, Duration timeout) {
        Function<String, Optional<String>> setting = suffix ->
                Optional.ofNullable(environment.get(variable + suffix)).filter(value -> !value.isBlank());
        try {
            int maxTokens = setting.apply("_MAX_TOKENS").map(Integer::valueOf).orElse(DEFAULT_MAX_TOKENS);
            return setting.apply("")
                    .map(model -> new Chat(
                            Endpoint.of(variable, model, setting.apply("_URL"), setting.apply("_KEY")),
                            timeout,
                            maxTokens));
        } catch (NumberFormatException e) {
            throw new CommandException(variable + "_MAX_TOKENS must be a whole number.", e);
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()), e);
        }
    }

    String name() {
        return endpoint.toString();
    }

    Reply ask(String instructions, String request, Form form) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return read(send(instructions, request, form), form);
            } catch (ProviderError error) {
                if (attempt == TRIES || !(error.mayPass() || error.rejectsTemperature())) {
                    return new Fault("The model " + name() + " answered with HTTP status " + error.status() + ".");
                }
                takesTemperature = takesTemperature && !error.rejectsTemperature();
                Thread.sleep(Math.min(
                        LONGEST_PAUSE.toMillis(), Math.max(error.retryAfter().toMillis(), attempt * 500L)));
            } catch (IOException e) {
                return new Fault("The model " + name() + " cannot be reached, or gave no reply in time.");
            }
        }
    }

    private ChatResponse send(String instructions, String request, Form form) throws InterruptedException, IOException {
        JsonSchema schema = JsonSchema.builder()
                .name(form.name())
                .rootElement(form.schema())
                .build();
        ChatRequest built = ChatRequest.builder()
                .messages(SystemMessage.from(instructions), UserMessage.from(request))
                .responseFormat(ResponseFormat.builder()
                        .type(ResponseFormatType.JSON)
                        .jsonSchema(schema)
                        .build())
                .temperature(takesTemperature ? 0.0 : null)
                .build();
        try {
            return client.chat(built, timeout).get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof ProviderError error) {
                throw error;
            }
            throw new IOException(e);
        }
    }

    private Reply read(ChatResponse response, Form form) {
        String key = form.schema().required().get(0);
        TokenUsage usage = requireNonNullElse(response.tokenUsage(), new TokenUsage());
        return ReplyText.lastObjectWith(
                        key, requireNonNullElse(response.aiMessage().text(), ""))
                .<Reply>map(json -> new Said(json, usage))
                .orElseGet(() -> new Fault("The reply of " + name() + " held no JSON object with `" + key + "`."));
    }
}
