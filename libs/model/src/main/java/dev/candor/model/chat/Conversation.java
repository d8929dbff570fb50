package dev.candor.model.chat;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import java.util.ArrayList;
import java.util.List;

/** The messages of one request. No template engine sees them, so a question's braces stay text. */
public record Conversation(List<ChatMessage> messages) {

    public static Conversation of(String system, String request) {
        return new Conversation(List.of(SystemMessage.from(system), UserMessage.from(request)));
    }

    /** Goes on with what the model said, and what was wrong with it. */
    public Conversation correcting(String said, String correction) {
        List<ChatMessage> longer = new ArrayList<>(messages);
        longer.add(AiMessage.from(said.isBlank() ? "{}" : said));
        longer.add(UserMessage.from(correction));
        return new Conversation(List.copyOf(longer));
    }
}
