package dev.candor.model.context;

import dev.candor.text.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.util.VectorUtil;

/**
 * How alike in meaning each entry is to a question. The question's meaning is a sum over its words, whose vectors can be
 * kept, so the model runs only for a word that is new.
 */
final class MeaningIndex {
    private static final CharArraySet STOP_WORDS = stopWords();
    /** In a longer sum the words that matter are drowned, so such a question is embedded whole. */
    private static final int MOST_WORDS_SUMMED = 16;

    private static final int LONGEST_WORD = 40;
    private static final int WORDS_AVERAGED = 200;
    /** Vectors are rounded at this length. Scoring then reads half as much, and the product of two still fits a short. */
    private static final int LENGTH = 170;

    private final Embedder embedder;
    private final int size;
    /** By dimension and then by entry, which lets the compiler score many entries with each instruction. */
    private final short[][] dimensions;

    private final Map<String, Integer> entriesWithWord = new HashMap<>();
    /** What any word of this contract has in common with the others, and so tells no entries apart. */
    private final float[] averageWord;

    MeaningIndex(List<Entry> entries, Embedder embedder) {
        this.embedder = embedder;
        size = entries.size();
        dimensions = new short[embedder.dimensions()][size];
        for (int position = 0; position < size; position++) {
            Entry.About about = entries.get(position).about();
            List<String> words = Phrases.words(about.names() + " " + about.details());
            Set.copyOf(words).forEach(word -> entriesWithWord.merge(word, 1, Integer::sum));
            short[] vector = rounded(embedder.embed(words));
            for (int dimension = 0; dimension < dimensions.length; dimension++) {
                dimensions[dimension][position] = vector[dimension];
            }
        }
        averageWord = average(commonestWords());
    }

    /** A score for each entry, by position. Even the least alike has one, so that a briefing is always filled. */
    float[] scores(List<String> question) {
        short[] meaning = rounded(meaningOf(question));
        short[] products = new short[size];
        for (int dimension = 0; dimension < dimensions.length; dimension += 2) {
            addTwoDimensions(products, meaning, dimension);
        }
        int least = Short.MAX_VALUE;
        for (short product : products) {
            least = Math.min(least, product);
        }
        float[] scores = new float[size];
        for (int position = 0; position < size; position++) {
            scores[position] = products[position] - least + 1;
        }
        return scores;
    }

    /** Two in a pass are quicker than one, and a model's dimensions are even in number. */
    private void addTwoDimensions(short[] products, short[] meaning, int first) {
        short firstWeight = meaning[first];
        short secondWeight = meaning[first + 1];
        short[] firsts = dimensions[first];
        short[] seconds = dimensions[first + 1];
        for (int i = 0; i < products.length; i++) {
            products[i] = (short) (products[i] + firstWeight * firsts[i] + secondWeight * seconds[i]);
        }
    }

    private float[] meaningOf(List<String> question) {
        List<String> telling = question.stream()
                .filter(MeaningIndex::tellsSomething)
                .distinct()
                .toList();
        if (telling.size() > MOST_WORDS_SUMMED) {
            return embedder.embed(question);
        }
        float[] meaning = new float[dimensions.length];
        for (String word : telling) {
            float rarity = (float) Math.log1p(size / (1.0 + entriesWithWord.getOrDefault(word, 0)));
            addTo(meaning, rarity, embedder.embedWord(word));
            addTo(meaning, -rarity, averageWord);
        }
        return meaning;
    }

    private List<String> commonestWords() {
        return entriesWithWord.entrySet().stream()
                .filter(count -> tellsSomething(count.getKey()))
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(WORDS_AVERAGED)
                .map(Map.Entry::getKey)
                .toList();
    }

    private float[] average(List<String> words) {
        float[] average = new float[dimensions.length];
        words.forEach(word -> addTo(average, 1f / words.size(), embedder.embedWord(word)));
        return average;
    }

    private static boolean tellsSomething(String word) {
        return word.length() <= LONGEST_WORD
                && !STOP_WORDS.contains(word)
                && !word.chars().allMatch(Character::isDigit);
    }

    private static short[] rounded(float[] vector) {
        float[] unit = VectorUtil.l2normalize(vector, /* throwOnZero= */ false);
        short[] rounded = new short[unit.length];
        for (int i = 0; i < unit.length; i++) {
            rounded[i] = (short) Math.round(unit[i] * LENGTH);
        }
        return rounded;
    }

    private static void addTo(float[] sum, float weight, float[] vector) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * vector[i];
        }
    }

    private static CharArraySet stopWords() {
        try (InputStream list = SnowballFilter.class.getResourceAsStream("english_stop.txt")) {
            return WordlistLoader.getSnowballWordSet(list);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
