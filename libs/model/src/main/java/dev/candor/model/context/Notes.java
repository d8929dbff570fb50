package dev.candor.model.context;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The remarks on one thing, as a line of short sentences. */
final class Notes {
    private final List<String> sentences = new ArrayList<>();

    void add(String sentence) {
        sentences.add(sentence.endsWith(".") ? sentence : sentence + ".");
    }

    void add(String label, @Nullable Object value) {
        if (value != null) {
            add(label + ": " + value);
        }
    }

    void addList(String label, List<String> items) {
        if (!items.isEmpty()) {
            add(label, String.join(", ", items));
        }
    }

    /** The notes after a separator, or nothing if there are none. */
    String after(String separator) {
        return sentences.isEmpty() ? "" : separator + String.join(" ", sentences);
    }
}
