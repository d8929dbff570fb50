package dev.candor.model.context;

import dev.candor.text.Phrases;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How well each entry suits a question: its shared words and its likeness of meaning, each scaled so that the best has 1. */
final class Relevance {
    private final int size;
    private final KeywordIndex keywords;
    private final @Nullable MeaningIndex meanings;

    Relevance(List<Entry> entries, Optional<Embedder> embedder) {
        size = entries.size();
        keywords = new KeywordIndex(entries);
        meanings = embedder.map(model -> new MeaningIndex(entries, model)).orElse(null);
    }

    /** A score for each entry, by position. */
    float[] to(String question) {
        List<String> words = Phrases.words(question);
        float[] total = new float[size];
        addScaled(total, keywords.scores(words));
        if (meanings != null) {
            addScaled(total, meanings.scores(words));
        }
        return total;
    }

    private static void addScaled(float[] total, float[] scores) {
        float best = Float.MIN_NORMAL;
        for (float score : scores) {
            if (score > best) {
                best = score;
            }
        }
        for (int i = 0; i < scores.length; i++) {
            total[i] += scores[i] / best;
        }
    }
}
