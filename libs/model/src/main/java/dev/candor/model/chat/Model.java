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
import io.smallrye.mutiny.Uni;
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

    /** Asks once more after a reply that cannot be used. Fails with {@link RunFault} when there is still none. */
    public <T> Uni<T> ask(Conversation opening, ReplyForm<T> form, Trail trail, @Nullable Instant deadline) {
        return new Asking<>(form, trail, deadline).ask(opening, 1);
    }

    private final class Asking<T> {
        private final ReplyForm<T> form;
        private final Trail trail;
        private final @Nullable Instant deadline;

        Asking(ReplyForm<T> form, Trail trail, @Nullable Instant deadline) {
            this.form = form;
            this.trail = trail;
            this.deadline = deadline;
        }

        Uni<T> ask(Conversation conversation, int attempt) {
            return line.send(trail.runId(), request(conversation, form), deadline)
                    .chain(reply -> read(reply, conversation, attempt));
        }

        private Uni<T> read(ProviderLine.Timed reply, Conversation conversation, int attempt) {
            if (reply.response().finishReason() == FinishReason.LENGTH) {
                trail.record(turn(form, reply, null));
                return askAgain(conversation, attempt, "", "The reply was cut off at its limit of length.");
            }
            String said = requireNonNullElse(reply.response().aiMessage().text(), "");
            String leadingKey = form.schema().required().get(0);
            JsonNode issued = ReplyText.lastObjectWith(leadingKey, said).orElse(null);
            trail.record(turn(form, reply, issued));
            if (issued == null) {
                return askAgain(
                        conversation, attempt, said, "The reply held no JSON object with `" + leadingKey + "`.");
            }
            try {
                return Uni.createFrom().item(form.reader().apply(issued));
            } catch (IllegalArgumentException e) {
                return askAgain(conversation, attempt, said, String.valueOf(e.getMessage()));
            }
        }

        private Uni<T> askAgain(Conversation conversation, int attempt, String said, String fault) {
            if (attempt == TRIES) {
                throw new RunFault(
                        Failure.Reason.MODEL_UNAVAILABLE,
                        "The model " + endpoint + " gave no usable " + form.name() + ". " + fault);
            }
            return ask(conversation.correcting(said, fault + " Reply with one short JSON object only."), attempt + 1);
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
