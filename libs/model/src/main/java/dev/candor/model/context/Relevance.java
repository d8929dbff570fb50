package dev.candor.model.context;

import java.util.List;
import java.util.Optional;
import org.apache.lucene.util.VectorUtil;
import org.jspecify.annotations.Nullable;

/** How well each entry suits a question: its shared words and its likeness of meaning, each scaled so that the best has 1. */
final class Relevance {
    private final KeywordIndex keywords;
    private final @Nullable Embedder embedder;
    private final List<float[]> vectors;

    Relevance(List<Entry> entries, Optional<Embedder> embedder) {
        this.keywords = new KeywordIndex(entries);
        this.embedder = embedder.orElse(null);
        this.vectors = embedder.map(model -> vectors(entries, model)).orElse(List.of());
    }

    /** A score for each entry, by position. */
    float[] to(String question) {
        float[] scores = scaled(keywords.scores(question));
        if (embedder != null) {
            float[] likeness = scaled(likeness(embedder.embed(question)));
            for (int i = 0; i < scores.length; i++) {
                scores[i] += likeness[i];
            }
        }
        return scores;
    }

    private static List<float[]> vectors(List<Entry> entries, Embedder model) {
        return entries.stream()
                .map(entry ->
                        model.embed(entry.about().names() + " " + entry.about().details()))
                .toList();
    }

    private float[] likeness(float[] question) {
        float[] cosines = new float[vectors.size()];
        for (int i = 0; i < cosines.length; i++) {
            cosines[i] = Math.max(0, VectorUtil.dotProduct(question, vectors.get(i)));
        }
        return cosines;
    }

    private static float[] scaled(float[] scores) {
        float best = Float.MIN_NORMAL;
        for (float score : scores) {
            best = Math.max(best, score);
        }
        for (int i = 0; i < scores.length; i++) {
            scores[i] /= best;
        }
        return scores;
    }
}
