package dev.candor.model.chat;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Event;
import dev.candor.message.Failure;
import dev.candor.provider.Endpoint;
import dev.candor.provider.ReplyText;
import dev.candor.stage.RunFault;
import dev.candor.stage.Trail;
import dev.candor.text.Words;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A model that is asked for JSON of a given form. Each of its replies goes into the trail. */
public final class Model {
    private static final int TRIES = 2;

    private final Endpoint endpoint;
    private final ProviderLine line;

    Model(Endpoint endpoint, ProviderLine line) {
        this.endpoint = endpoint;
        this.line = line;
    }

    /** Asks once more after a reply that cannot be used. Throws {@link RunFault} when there is still none. */
    public <T> T ask(Conversation opening, ReplyForm<T> form, Trail trail, @Nullable Instant deadline) {
        Conversation conversation = opening;
        for (int attempt = 1; ; attempt++) {
            ProviderLine.Timed reply = line.send(request(conversation, form), deadline);
            String said = requireNonNullElse(reply.response().aiMessage().text(), "");
            boolean cutOff = reply.response().finishReason() == FinishReason.LENGTH;
            String leadingKey = form.schema().required().get(0);
            JsonNode issued =
                    cutOff ? null : ReplyText.lastObjectWith(leadingKey, said).orElse(null);
            trail.record(turn(form, reply, issued));
            String fault;
            if (cutOff) {
                fault = "The reply was cut off at its limit of length.";
            } else if (issued == null) {
                fault = "The reply held no JSON object with `" + leadingKey + "`.";
            } else {
                try {
                    return form.reader().apply(issued);
                } catch (IllegalArgumentException e) {
                    fault = e.getMessage();
                }
            }
            if (attempt == TRIES) {
                throw new RunFault(
                        Failure.Reason.MODEL_UNAVAILABLE,
                        "The model " + endpoint + " gave no usable " + form.name() + ". " + fault);
            }
            conversation =
                    conversation.correcting(cutOff ? "" : said, fault + " Reply with one short JSON object only.");
        }
    }

    private static ChatRequest.Builder request(Conversation conversation, ReplyForm<?> form) {
        JsonSchema schema = JsonSchema.builder()
                .name(form.name())
                .rootElement(form.schema())
                .build();
        return ChatRequest.builder()
                .messages(conversation.messages())
                .responseFormat(ResponseFormat.builder()
                        .type(ResponseFormatType.JSON)
                        .jsonSchema(schema)
                        .build());
    }

    private Event turn(ReplyForm<?> form, ProviderLine.Timed reply, @Nullable JsonNode issued) {
        ChatResponse response = reply.response();
        TokenUsage usage = requireNonNullElse(response.tokenUsage(), new TokenUsage());
        return new Event.ModelTurn(
                form.name(),
                Words.of(endpoint.provider()),
                endpoint.name(),
                reply.latency().toMillis(),
                usage.inputTokenCount(),
                usage.outputTokenCount(),
                issued);
    }
}
