package dev.candor.model.prompt;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.text.Figures;
import java.util.List;
import java.util.stream.Stream;

/** Reads the fields of a plan or a draft. One that is null or left out counts as empty. */
public final class ReplyFields {
    private static final int MOST_TERMS = 10;
    private static final int LONGEST_TERM = 80;

    private ReplyFields() {}

    public static String text(JsonNode reply, String field) {
        return reply.path(field).asText("").strip();
    }

    public static List<String> texts(JsonNode reply, String field) {
        JsonNode value = reply.path(field);
        Stream<JsonNode> items = value.isArray() ? value.valueStream() : Stream.of(value);
        return items.map(item -> item.asText("").strip())
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /**
     * The names of things that a refusal may repeat to the asker. None may bring a number of its own, which would be a
     * way for a model to answer unchecked.
     */
    public static List<String> terms(JsonNode reply, String field, String question) {
        return texts(reply, field).stream()
                .filter(term -> term.length() <= LONGEST_TERM && Figures.allFrom(question, term))
                .distinct()
                .limit(MOST_TERMS)
                .toList();
    }
}
